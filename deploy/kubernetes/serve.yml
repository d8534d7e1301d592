apiVersion: apps/v1
kind: Deployment
metadata:
  name: tracetriage-serve
spec:
  replicas: 2
  selector:
    matchLabels: {app: tracetriage-serve}
  template:
    metadata:
      labels: {app: tracetriage-serve}
    spec:
      containers:
        - name: tracetriage
          image: tracetriage
          args: [serve, --no-jobs]
          lifecycle:
            # GitHub does not send a webhook twice, so keep listening until traffic has moved away.
            preStop:
              exec: {command: [sleep, "5"]}
---
# Point your Ingress or Gateway, with HTTPS, at this.
apiVersion: v1
kind: Service
metadata:
  name: tracetriage
spec:
  selector: {app: tracetriage-serve}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tracetriage-serve
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: tracetriage-serve}
