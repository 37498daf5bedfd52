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
apiVersion: v1
kind: Pod
metadata:
  name: counted-a
  labels: {app: counted}
spec:
  containers:
  - name: app
    image: counted:1
    resources:
      requests: {cpu: 250m, memory: 256Mi}
  nodeName: node-a
---
apiVersion: v1
kind: Pod
metadata:
  name: counted-b
  labels: {app: counted}
spec:
  containers:
  - name: app
    image: counted:1
    resources:
      requests: {cpu: 250m, memory: 256Mi}
  nodeName: node-b
---
apiVersion: v1
kind: Pod
metadata:
  name: counted-c
  labels: {app: counted}
spec:
  containers:
  - name: app
    image: counted:1
    resources:
      requests: {cpu: 250m, memory: 256Mi}
  nodeName: node-c
---
apiVersion: v1
kind: Pod
metadata:
  name: scaled-a
  labels: {app: scaled}
spec:
  containers:
  - name: app
    image: scaled:1
    resources:
      requests: {cpu: 250m, memory: 256Mi}
  nodeName: node-a
---
apiVersion: v1
kind: Pod
metadata:
  name: scaled-b
  labels: {app: scaled}
spec:
  containers:
  - name: app
    image: scaled:1
    resources:
      requests: {cpu: 250m, memory: 256Mi}
  nodeName: node-b
---
apiVersion: v1
kind: Pod
metadata:
  name: scaled-c
  labels: {app: scaled}
spec:
  containers:
  - name: app
    image: scaled:1
    resources:
      requests: {cpu: 250m, memory: 256Mi}
  nodeName: node-c
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: counted}
spec:
  selector:
    matchLabels: {app: counted}
  minAvailable: 2
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: scaled}
spec:
  selector:
    matchLabels: {app: scaled}
  maxUnavailable: 1
