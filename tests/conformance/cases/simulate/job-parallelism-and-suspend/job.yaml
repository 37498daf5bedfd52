apiVersion: batch/v1
kind: Job
metadata: {name: export}
spec:
  parallelism: 5
  completions: 3
  template:
    metadata:
      labels: {app: export}
    spec:
      containers:
      - name: app
        image: export:1
        resources:
          requests: {cpu: 250m, memory: 256Mi}
      restartPolicy: Never
