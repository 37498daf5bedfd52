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
apiVersion: apps/v1
kind: Deployment
metadata: {name: old}
spec:
  replicas: 2
  selector:
    matchLabels: {app: old}
  template:
    metadata:
      labels: {app: old}
    spec:
      containers:
      - name: app
        image: old:1
        resources:
          requests: {cpu: '1', memory: 256Mi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 1
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
      - name: app
        image: db:1
        resources:
          requests: {cpu: '1', memory: 256Mi}
  serviceName: db
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: new}
spec:
  replicas: 0
  selector:
    matchLabels: {app: new}
  template:
    metadata:
      labels: {app: new}
    spec:
      containers:
      - name: app
        image: new:1
        resources:
          requests: {cpu: '1', memory: 256Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          requests: {cpu: 100m, memory: 256Mi}
