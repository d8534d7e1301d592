# What servers and workers share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-deployment
spec:
  template:
    spec:
      # Jobs get 25 s to finish.
      terminationGracePeriodSeconds: 40
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: tracetriage
          envFrom:
            - secretRef: {name: tracetriage}
          env:
            - {name: TRACETRIAGE_LOG_FORMAT, value: json}
            # Without it, each pod would keep a SQLite file of its own, and lose it.
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: {name: tracetriage, key: DATABASE_URL}
          ports:
            - {name: http, containerPort: 8000}
          # There is no liveness probe: /healthz fails while the database is down, which no restart mends.
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 1536Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: index, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        # The search index is rebuilt from the database.
        - {name: index, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
