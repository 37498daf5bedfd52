apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '4', memory: 16Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: '4', memory: 16Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: surging}
spec:
  replicas: 4
  selector:
    matchLabels: {app: surging}
  template:
    metadata:
      labels: {app: surging}
    spec:
      containers:
      - name: app
        image: surging:1
        resources:
          requests: {cpu: '1', memory: 256Mi}
      nodeSelector: {kubernetes.io/hostname: node-a}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: yielding}
spec:
  replicas: 4
  selector:
    matchLabels: {app: yielding}
  template:
    metadata:
      labels: {app: yielding}
    spec:
      containers:
      - name: app
        image: yielding:1
        resources:
          requests: {cpu: '1', memory: 256Mi}
      nodeSelector: {kubernetes.io/hostname: node-b}
  strategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: v2}
spec:
  selector:
    matchLabels: {version: v2}
  minAvailable: 0
