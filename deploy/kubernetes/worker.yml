apiVersion: apps/v1
kind: Deployment
metadata:
  name: tracetriage-worker
spec:
  replicas: 2
  selector:
    matchLabels: {app: tracetriage-worker}
  template:
    metadata:
      labels: {app: tracetriage-worker}
    spec:
      containers:
        - name: tracetriage
          image: tracetriage
          args: [worker, --port, "8000"]
