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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: middle}
value: 100
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: polite}
value: 500
preemptionPolicy: Never
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: guarded}
spec:
  replicas: 1
  selector:
    matchLabels: {app: guarded}
  template:
    metadata:
      labels: {app: guarded}
    spec:
      containers:
      - name: app
        image: guarded:1
        resources:
          requests: {cpu: '3', memory: 256Mi}
      priorityClassName: low
      nodeSelector: {kubernetes.io/hostname: node-a}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: guarded}
spec:
  selector:
    matchLabels: {app: guarded}
  minAvailable: 1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: exposed}
spec:
  replicas: 1
  selector:
    matchLabels: {app: exposed}
  template:
    metadata:
      labels: {app: exposed}
    spec:
      containers:
      - name: app
        image: exposed:1
        resources:
          requests: {cpu: '3', memory: 256Mi}
      priorityClassName: middle
      nodeSelector: {kubernetes.io/hostname: node-b}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: payments}
spec:
  replicas: 0
  selector:
    matchLabels: {app: payments}
  template:
    metadata:
      labels: {app: payments}
    spec:
      containers:
      - name: app
        image: payments:1
        resources:
          requests: {cpu: '3', memory: 256Mi}
      priorityClassName: high
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: report}
spec:
  replicas: 0
  selector:
    matchLabels: {app: report}
  template:
    metadata:
      labels: {app: report}
    spec:
      containers:
      - name: app
        image: report:1
        resources:
          requests: {cpu: '3', memory: 256Mi}
      priorityClassName: polite
