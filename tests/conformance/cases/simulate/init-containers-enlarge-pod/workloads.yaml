apiVersion: apps/v1
kind: Deployment
metadata: {name: sidecar-first}
spec:
  replicas: 1
  selector:
    matchLabels: {app: sidecar-first}
  template:
    metadata:
      labels: {app: sidecar-first}
    spec:
      containers:
      - name: app
        image: sidecar-first:1
        resources:
          requests: {cpu: 100m, memory: 256Mi}
      initContainers:
      - name: proxy
        image: proxy:1
        resources:
          requests: {cpu: 100m}
        restartPolicy: Always
      - name: migrate
        image: migrate:1
        resources:
          requests: {cpu: 200m}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sidecar-last}
spec:
  replicas: 1
  selector:
    matchLabels: {app: sidecar-last}
  template:
    metadata:
      labels: {app: sidecar-last}
    spec:
      containers:
      - name: app
        image: sidecar-last:1
        resources:
          requests: {cpu: 100m, memory: 256Mi}
      initContainers:
      - name: migrate
        image: migrate:1
        resources:
          requests: {cpu: 200m}
      - name: proxy
        image: proxy:1
        resources:
          requests: {cpu: 100m}
        restartPolicy: Always
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: limit-only}
spec:
  replicas: 1
  selector:
    matchLabels: {app: limit-only}
  template:
    metadata:
      labels: {app: limit-only}
    spec:
      containers:
      - name: app
        image: limit-only:1
        resources:
          limits: {cpu: 300m}
