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
apiVersion: v1
kind: Pod
metadata:
  name: both
  labels: {app: both}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  tolerations:
  - {key: a, operator: Exists, effect: NoExecute}
  - {key: b, operator: Exists, effect: NoExecute}
  nodeSelector: {kubernetes.io/hostname: node-a}
---
apiVersion: v1
kind: Pod
metadata:
  name: one
  labels: {app: one}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  tolerations:
  - {key: a, operator: Exists, effect: NoExecute}
  nodeSelector: {kubernetes.io/hostname: node-a}
---
apiVersion: v1
kind: Pod
metadata:
  name: short
  labels: {app: short}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  tolerations:
  - {key: a, operator: Exists, effect: NoExecute}
  - {key: b, operator: Exists, effect: NoExecute, tolerationSeconds: 5}
  nodeSelector: {kubernetes.io/hostname: node-a}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  labels: {app: first}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  tolerations:
  - {key: a, operator: Exists, effect: NoExecute}
  - {key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 1}
  - {key: b, operator: Exists, effect: NoExecute}
  nodeSelector: {kubernetes.io/hostname: node-a}
---
apiVersion: v1
kind: Pod
metadata:
  name: firstshort
  labels: {app: firstshort}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  tolerations:
  - {key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 1}
  - {key: a, operator: Exists, effect: NoExecute}
  - {key: b, operator: Exists, effect: NoExecute}
  nodeSelector: {kubernetes.io/hostname: node-a}
---
apiVersion: v1
kind: Pod
metadata:
  name: neg
  labels: {app: neg}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  tolerations:
  - {key: a, operator: Exists, effect: NoExecute, tolerationSeconds: -1}
  - {key: b, operator: Exists, effect: NoExecute}
  nodeSelector: {kubernetes.io/hostname: node-a}
---
apiVersion: v1
kind: Pod
metadata:
  name: all
  labels: {app: all}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  tolerations:
  - {operator: Exists}
  nodeSelector: {kubernetes.io/hostname: node-a}
---
apiVersion: v1
kind: Pod
metadata:
  name: saved
  labels: {app: saved}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  tolerations:
  - {key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 100}
  nodeSelector: {kubernetes.io/hostname: node-b}
---
apiVersion: v1
kind: Pod
metadata:
  name: val
  labels: {app: val}
spec:
  containers:
  - name: app
    image: web:1
    resources:
      requests: {cpu: 100m}
  tolerations:
  - {key: a, operator: Equal, effect: NoExecute, value: '1'}
  nodeSelector: {kubernetes.io/hostname: node-c}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  labels: {app: agent}
spec:
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          requests: {cpu: 100m}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: tol
  labels: {app: tol}
spec:
  selector:
    matchLabels: {app: tol}
  template:
    metadata:
      labels: {app: tol}
    spec:
      containers:
      - name: app
        image: web:1
        resources:
          requests: {cpu: 100m}
      tolerations:
      - {key: a, operator: Exists, effect: NoExecute}
      - {key: b, operator: Exists, effect: NoExecute}
