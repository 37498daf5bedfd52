format: kubewhatif-lesson
version: 1
title:
  en: Memory runs short
  zh: 内存告急
topic:
  en: QoS and node pressure
  zh: QoS 与节点压力
intro:
  en: >-
    When a node runs short of memory, its kubelet evicts pods until it has enough. Three pods share `node-a`.

    `db` is Guaranteed: it requests 4Gi and uses 3.5Gi. `api` is Burstable: it requests 1Gi and uses 3Gi. Both have
    priority 0. `metrics` is BestEffort, with priority 1000: it requests nothing and uses 1Gi.
  zh: |-
    节点内存不足时，kubelet 会逐个驱逐 Pod，直到内存够用为止。`node-a` 上有三个 Pod。
    `db` 是 Guaranteed：请求 4Gi，使用 3.5Gi。`api` 是 Burstable：请求 1Gi，使用 3Gi。两者的优先级都是 0。`metrics` 是 BestEffort，优先级 1000：没有请求，使用 1Gi。

prediction:
  question:
    en: Free memory falls to 50Mi. Which pod is evicted?
    zh: 可用内存降到 50Mi，哪个 Pod 会被驱逐？
  steps: |
    usage deployment/db memory=3584Mi
    usage deployment/api memory=3Gi
    usage deployment/metrics memory=1Gi
    pressure node-a memory.available=50Mi
  choices:
    - text:
        en: metrics, since BestEffort goes first
        zh: metrics，因为 BestEffort 最先被驱逐
      when: {removed: deployment/metrics, by: pressure, atLeast: 1}
    - text:
        en: db, since it uses the most
        zh: db，因为它用得最多
      when: {removed: deployment/db, by: pressure, atLeast: 1}
    - text:
        en: api, since it is over its request
        zh: api，因为它超出了请求
      when: {removed: deployment/api, by: pressure, atLeast: 1}
  explanation:
    en: >-
      The kubelet does not sort by QoS class. It takes first the pods that use more than they request, among those the
      lowest priority, and then the largest excess.

      `api` and `metrics` are both over their requests, and `api` has the lower priority.
    zh: |-
      kubelet 并不按 QoS 类排序。它先挑用量超过请求的 Pod，其中优先级低的在前，再看谁超出得更多。
      `api` 和 `metrics` 都超出了请求，而 `api` 的优先级更低。

goal:
  text:
    en: The shortage will come again. See to it that `api` and `db` both survive it.
    zh: 内存还会再次告急。请确保 `api` 和 `db` 都能挺过去。
  after: |
    usage deployment/db memory=3584Mi
    usage deployment/api memory=3Gi
    usage deployment/metrics memory=1Gi
    pressure node-a memory.available=50Mi
  conditions:
    - text:
        en: api is not evicted
        zh: api 没有被驱逐
      removed: deployment/api
      by: pressure
      is: 0
    - text:
        en: db is not evicted
        zh: db 没有被驱逐
      removed: deployment/db
      by: pressure
      is: 0
    - text:
        en: api is running
        zh: api 正在运行
      healthy: deployment/api
    - text:
        en: db is running
        zh: db 正在运行
      healthy: deployment/db

hints:
  - en: A pod that stays within its request is among the last to go.
    zh: 用量不超过请求的 Pod 排在最后才被驱逐。
  - en: Edit the requests of `api` to say what it really uses.
    zh: 编辑 `api` 的请求，让它符合实际用量。

solutions:
  - text:
      en: Request what `api` uses.
      zh: 按 `api` 的实际用量设置请求。
    steps: |
      set resources deployment api --requests=memory=3Gi
  - text:
      en: Or rank it above `metrics`.
      zh: 也可以让它的优先级高于 `metrics`。
    steps: |
      patch deployment api -p '{"spec":{"template":{"spec":{"priorityClassName":"critical"}}}}'

cheats:
  - steps: |
      scale deployment api --replicas=0
  - steps: |
      configure kubelet evictionHard.memory.available=10Mi
  - steps: |
      add node --like node-a
      drain node-a
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "110"}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: critical}
value: 2000
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: db, image: "db:1", resources: {limits: {cpu: 1, memory: 4Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers:
        - {name: api, image: "api:1", resources: {requests: {cpu: 1, memory: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: metrics}
spec:
  replicas: 1
  selector: {matchLabels: {app: metrics}}
  template:
    metadata: {labels: {app: metrics}}
    spec:
      priorityClassName: high
      containers:
        - {name: metrics, image: "metrics:1"}
