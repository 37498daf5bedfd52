# Small enough that every placement in the editors' tests is forced. Each node has 2 cpu.
apiVersion: v1
kind: Node
metadata: {name: a1, labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: a, pool: old}}
status: {capacity: {cpu: "2", memory: 8Gi, pods: "30"}, allocatable: {cpu: "2", memory: 8Gi, pods: "30"}}
---
apiVersion: v1
kind: Node
metadata: {name: a2, labels: {kubernetes.io/hostname: a2, topology.kubernetes.io/zone: a}}
status: {capacity: {cpu: "2", memory: 8Gi, pods: "30"}, allocatable: {cpu: "2", memory: 8Gi, pods: "30"}}
---
apiVersion: v1
kind: Node
metadata: {name: b1, labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: b, pool: old, disk: ssd}}
status: {capacity: {cpu: "2", memory: 8Gi, pods: "30"}, allocatable: {cpu: "2", memory: 8Gi, pods: "30"}}
---
apiVersion: v1
kind: Node
metadata: {name: g1, labels: {kubernetes.io/hostname: g1, topology.kubernetes.io/zone: b, gpu: "true"}}
spec: {taints: [{key: gpu, value: "true", effect: NoSchedule}]}
status: {capacity: {cpu: "2", memory: 8Gi, pods: "30"}, allocatable: {cpu: "2", memory: 8Gi, pods: "30"}}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {team: shop}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  annotations: {note: "<img src=x> \e[31m $(id)"}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {kubernetes.io/hostname: a1}
      containers:
      - name: app
        image: web:1
        env: [{name: PASSWORD, value: hunter2}]
        args: [--serve]
        resources: {requests: {cpu: 200m, memory: 128Mi}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec: {minAvailable: 100%, selector: {matchLabels: {app: web}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers: [{name: app, image: "api:1", resources: {requests: {cpu: 100m}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: train, namespace: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: train}}
  template:
    metadata: {labels: {app: train}}
    spec:
      nodeSelector: {gpu: "true"}
      tolerations: [{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]
      containers: [{name: app, image: "train:1", resources: {requests: {cpu: "1"}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions: [{key: disk, operator: In, values: [ssd]}]
              matchFields: [{key: metadata.name, operator: NotIn, values: [a2]}]
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 7
            podAffinityTerm:
              topologyKey: kubernetes.io/hostname
              labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
              namespaceSelector: {}
      topologySpreadConstraints:
      - {topologyKey: topology.kubernetes.io/zone, maxSkew: 2, whenUnsatisfiable: DoNotSchedule, minDomains: 2,
         labelSelector: {matchLabels: {app: db}}}
      - {topologyKey: topology.kubernetes.io/zone, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway,
         labelSelector: {matchLabels: {app: db}}}
      initContainers:
      - {name: proxy, image: "proxy:1", restartPolicy: Always, resources: {limits: {cpu: 50m}}}
      - {name: migrate, image: "db:1", resources: {requests: {memory: 1Gi}}}
      containers: [{name: db, image: "db:1", resources: {requests: {cpu: 100m, memory: 256Mi}}}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: report, namespace: shop}
spec:
  schedule: "0 0 1 1 *"
  suspend: true
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: "report:1"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: debug, namespace: shop}
spec:
  nodeSelector: {disk: nvme}
  containers: [{name: shell, image: "shell:1"}]
