apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: zone-a, kubernetes.io/os: linux}
spec:
  taints: []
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
  labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: zone-b, kubernetes.io/os: linux}
spec:
  taints: []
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
  labels: {kubernetes.io/hostname: node-c, topology.kubernetes.io/zone: zone-c, kubernetes.io/os: linux}
spec:
  taints: []
status:
  capacity: {cpu: '4', memory: 16Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: a
  labels: {app: a}
spec:
  selector:
    matchLabels: {app: a}
  template:
    metadata:
      labels: {app: a}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          requests: {cpu: 100m}
  updateStrategy:
    rollingUpdate: {partition: 2}
  replicas: 3
  serviceName: a
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: b
  labels: {app: b}
spec:
  selector:
    matchLabels: {app: b}
  template:
    metadata:
      labels: {app: b}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          requests: {cpu: 100m}
  replicas: 3
  serviceName: b
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: c
  labels: {app: c}
spec:
  selector:
    matchLabels: {app: c}
  template:
    metadata:
      labels: {app: c}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          requests: {cpu: 100m}
  podManagementPolicy: Parallel
  replicas: 3
  serviceName: c
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: d
  labels: {app: d}
spec:
  selector:
    matchLabels: {app: d}
  template:
    metadata:
      labels: {app: d}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          requests: {cpu: 100m}
  updateStrategy: {type: OnDelete}
  replicas: 2
  serviceName: d
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: e
  labels: {app: e}
spec:
  selector:
    matchLabels: {app: e}
  template:
    metadata:
      labels: {app: e}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          requests: {cpu: 100m}
  replicas: 3
  serviceName: e
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: a}
spec:
  selector:
    matchLabels: {app: a}
  maxUnavailable: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: b}
spec:
  selector:
    matchLabels: {app: b}
  maxUnavailable: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: c}
spec:
  selector:
    matchLabels: {app: c}
  maxUnavailable: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: d}
spec:
  selector:
    matchLabels: {app: d}
  maxUnavailable: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: e}
spec:
  selector:
    matchLabels: {app: e}
  maxUnavailable: 1
