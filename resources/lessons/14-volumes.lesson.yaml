format: kubewhatif-lesson
version: 1
title:
  en: The pod and its disk
  zh: Pod 和它的磁盘
topic:
  en: Volumes and zones
  zh: 存储卷与可用区
intro:
  en: >-
    `db` runs on `node-a1`, requests 2 CPUs, and keeps its data on a cloud disk that was created in `zone-a`.

    `reports` takes 3 of the 4 CPUs of `node-a2`, the zone's other node. `node-b1`, in `zone-b`, is empty.
  zh: |-
    `db` 运行在 `node-a1` 上，请求 2 个 CPU，数据存放在一块创建于 `zone-a` 的云盘上。
    同一可用区的另一个节点 `node-a2` 有 4 个 CPU，其中 3 个被 `reports` 占用。位于 `zone-b` 的 `node-b1` 是空的。

prediction:
  question:
    en: "`node-a1` is drained. What becomes of `db`?"
    zh: 腾空 `node-a1`，`db` 会怎样？
  steps: |
    drain node-a1
  choices:
    - text:
        en: It is evicted, and stays Pending
        zh: 被驱逐，然后一直处于 Pending
      when: {pending: statefulset/db, is: 1}
    - text:
        en: It moves to node-b1, and its disk follows
        zh: 迁移到 node-b1，磁盘跟着过去
      when: {ready: statefulset/db, at: node-b1, is: 1}
    - text:
        en: The drain waits until it has somewhere to go
        zh: 腾空会一直等到它有地方可去
      when: {steps: blocked, is: 1}
  explanation:
    en: >-
      A zonal disk can be attached only in its own zone. Its PersistentVolume has a node affinity that says so, and
      the scheduler filters by it.

      A drain does not check that the pods which it evicts can run elsewhere. It reported success, and the database is
      down.
    zh: |-
      可用区级的磁盘只能挂载到本可用区的节点上。它的 PersistentVolume 用节点亲和性写明了这一点，调度器据此过滤节点。
      腾空并不检查被驱逐的 Pod 能否在别处运行。命令报告成功，数据库却停了。

goal:
  text:
    en: Drain `node-a1`, and have `db` come back with its data.
    zh: 腾空 `node-a1`，并让 `db` 带着它的数据恢复运行。
  after: |
    drain node-a1
  conditions:
    - text:
        en: node-a1 is drained
        zh: node-a1 已腾空
      drained: node-a1
    - text:
        en: db runs in zone-a
        zh: db 运行在 zone-a
      ready: statefulset/db
      at: topology.kubernetes.io/zone=zone-a
      atLeast: 1
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all
  allow: [add-nodes, drop-rules deployment/reports]

hints:
  - en: "`db` needs 2 free CPUs in `zone-a`. Room anywhere else is no use to it."
    zh: "`db` 需要 `zone-a` 里有 2 个空闲 CPU，别处的空间对它没用。"
  - en: "`reports` has no disk, so it can run in any zone. Or clone a node."
    zh: "`reports` 没有磁盘，在哪个可用区都能运行。也可以克隆一个节点。"

solutions:
  - text:
      en: Send `reports` to the other zone.
      zh: 把 `reports` 移到另一个可用区。
    steps: |
      patch deployment reports -p '{"spec":{"template":{"spec":{"nodeSelector":{"topology.kubernetes.io/zone":"zone-b"}}}}}'
  - text:
      en: Or add a node in the disk's zone.
      zh: 也可以在磁盘所在的可用区增加一个节点。
    steps: |
      add node node-a3 --like node-a1

cheats:
  - steps: |
      add node --like node-b1
  - steps: |
      delete deployment reports
  - steps: |
      label node node-b1 topology.kubernetes.io/zone=zone-a --overwrite
  - steps: |
      patch statefulset db -p '{"spec":{"template":{"spec":{"volumes":null}}}}'
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  labels: {kubernetes.io/hostname: node-a1, topology.kubernetes.io/zone: zone-a}
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-a2
  labels: {kubernetes.io/hostname: node-a2, topology.kubernetes.io/zone: zone-a}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b1
  labels: {kubernetes.io/hostname: node-b1, topology.kubernetes.io/zone: zone-b}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: db-disk}
spec:
  capacity: {storage: 100Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: zonal
  csi: {driver: disk.example.com, volumeHandle: db-disk}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-a]}]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal}
provisioner: disk.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: db-data}
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: zonal
  volumeName: db-disk
  resources: {requests: {storage: 100Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: db-data}}]
      containers:
        - {name: db, image: "db:1", resources: {requests: {cpu: 2, memory: 8Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reports}
spec:
  replicas: 1
  selector: {matchLabels: {app: reports}}
  template:
    metadata: {labels: {app: reports}}
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference: {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-a2]}]}
      containers:
        - {name: reports, image: "reports:1", resources: {requests: {cpu: 3, memory: 4Gi}}}
