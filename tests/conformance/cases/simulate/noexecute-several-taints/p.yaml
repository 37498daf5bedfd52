apiVersion: v1
kind: Pod
metadata:
  name: late
  labels: {app: late}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  nodeSelector: {kubernetes.io/hostname: node-b}
