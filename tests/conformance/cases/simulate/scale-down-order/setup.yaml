apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: '4', memory: 16Gi, pods: '110', example.com/slot: '4'}
  allocatable: {cpu: '4', memory: 16Gi, pods: '110', example.com/slot: '4'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: '4', memory: 16Gi, pods: '110', example.com/slot: '3'}
  allocatable: {cpu: '4', memory: 16Gi, pods: '110', example.com/slot: '3'}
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
kind: Deployment
metadata: {name: waiting}
spec:
  replicas: 5
  selector:
    matchLabels: {app: waiting}
  template:
    metadata:
      labels: {app: waiting}
    spec:
      containers:
      - name: app
        image: waiting:1
        resources:
          requests: {cpu: 250m, memory: 256Mi}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: waiting}
            topologyKey: kubernetes.io/hostname
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cheap}
spec:
  replicas: 6
  selector:
    matchLabels: {app: cheap}
  template:
    metadata:
      labels: {app: cheap}
    spec:
      containers:
      - name: app
        image: cheap:1
        resources:
          requests: {cpu: 250m, memory: 256Mi}
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: cheap}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: crowded}
spec:
  replicas: 7
  selector:
    matchLabels: {app: crowded}
  template:
    metadata:
      labels: {app: crowded}
    spec:
      containers:
      - name: app
        image: crowded:1
        resources:
          limits: {example.com/slot: '1'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: cheap-on-a}
spec:
  selector:
    matchLabels: {app: cheap, where: a}
  minAvailable: 0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: crowded-on-a}
spec:
  selector:
    matchLabels: {app: crowded, where: a}
  minAvailable: 0
