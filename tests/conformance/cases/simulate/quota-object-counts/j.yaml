apiVersion: batch/v1
kind: Job
metadata: {name: j}
spec:
  template:
    metadata:
      labels: {app: j}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          requests: {cpu: 100m}
      restartPolicy: Never
