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
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: {kubernetes.io/hostname: node-c, topology.kubernetes.io/zone: zone-c}
status:
  capacity: {cpu: '4', memory: 16Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: staged}
spec:
  replicas: 5
  selector:
    matchLabels: {app: staged}
  template:
    metadata:
      labels: {app: staged}
    spec:
      containers:
      - name: app
        image: staged:1
        resources:
          requests: {cpu: 250m, memory: 256Mi}
  updateStrategy:
    rollingUpdate: {partition: 2}
  serviceName: staged
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: manual}
spec:
  replicas: 3
  selector:
    matchLabels: {app: manual}
  template:
    metadata:
      labels: {app: manual}
    spec:
      containers:
      - name: app
        image: manual:1
        resources:
          requests: {cpu: 250m, memory: 256Mi}
  updateStrategy: {type: OnDelete}
  serviceName: manual
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: staged-v2}
spec:
  selector:
    matchLabels: {app: staged, version: v2}
  minAvailable: 0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: manual-v2}
spec:
  selector:
    matchLabels: {app: manual, version: v2}
  minAvailable: 0
