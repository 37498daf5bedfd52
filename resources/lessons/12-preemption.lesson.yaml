format: kubewhatif-lesson
version: 1
title:
  en: Who makes way?
  zh: 谁来让位？
topic:
  en: Priority and preemption
  zh: 优先级与抢占
intro:
  en: >-
    Both nodes are full. `orders` has priority 0, and a PDB that allows no disruption. `batch` could wait, but its
    manifest was copied from another team's, along with the class `critical` (2000).

    `checkout` has the class `high` (1000), and is as large as one of their pods.
  zh: |-
    两个节点都已占满。`orders` 的优先级是 0，它的 PDB 不允许任何中断。`batch` 本来可以等，但它的清单是从别的团队抄来的，连同优先级类 `critical`（2000）也一起抄了。
    `checkout` 的优先级类是 `high`（1000），大小与它们的一个 Pod 相同。

prediction:
  question:
    en: A `checkout` pod is started. What happens?
    zh: 启动一个 `checkout` Pod，会发生什么？
  steps: |
    scale deployment checkout --replicas=1
  choices:
    - text:
        en: It stays Pending, since the PDB protects orders
        zh: 它处于 Pending，因为 PDB 保护着 orders
      when: {pending: deployment/checkout, is: 1}
    - text:
        en: An orders pod is preempted
        zh: 一个 orders Pod 被抢占
      when: {removed: deployment/orders, by: preemption, is: 1}
    - text:
        en: A batch pod is preempted
        zh: 一个 batch Pod 被抢占
      when: {removed: deployment/batch, by: preemption, is: 1}
  explanation:
    en: >-
      Only pods of lower priority can be victims, which rules out `batch`.

      Among the others the scheduler prefers victims whose budgets allow it. When there are none, it goes ahead and
      breaks a budget.
    zh: |-
      只有优先级更低的 Pod 才可能被抢占，所以轮不到 `batch`。
      在其余的 Pod 中，调度器优先挑选预算允许的；如果没有，它照样抢占，哪怕违反预算。

goal:
  text:
    en: Let `checkout` run without costing `orders` a pod. `batch` may wait.
    zh: 让 `checkout` 运行起来，而 `orders` 一个 Pod 也不损失。`batch` 可以等待。
  after: |
    scale deployment checkout --replicas=1
  conditions:
    - text:
        en: checkout runs
        zh: checkout 正在运行
      ready: deployment/checkout
      atLeast: 1
    - text:
        en: orders never has fewer than 2 Ready pods
        zh: orders 的就绪 Pod 始终不少于 2 个
      lowestReady: deployment/orders
      atLeast: 2
    - text:
        en: batch keeps the room that is left
        zh: batch 继续使用剩余的空间
      ready: deployment/batch
      atLeast: 1

hints:
  - en: Give the scheduler a victim that no budget covers.
    zh: 给调度器一个不受预算保护的抢占对象。
  - en: The cluster has a class named `low` (-10). Edit the priority of `batch`.
    zh: 集群里有一个名为 `low`（-10）的优先级类。请编辑 `batch` 的优先级。

solutions:
  - text:
      en: Give `batch` the priority that it deserves.
      zh: 给 `batch` 一个与它相称的优先级。
    steps: |
      patch deployment batch -p '{"spec":{"template":{"spec":{"priorityClassName":"low"}}}}'
  - text:
      en: Or give it none. Between equals, the scheduler spares the pods under a budget.
      zh: 也可以不给它设优先级。优先级相同时，调度器会放过受预算保护的 Pod。
    steps: |
      patch deployment batch -p '{"spec":{"template":{"spec":{"priorityClassName":null}}}}'

cheats:
  - steps: |
      delete deployment batch
  - steps: |
      scale deployment batch --replicas=1
  - steps: |
      add node --like node-a
  - steps: |
      set resources deployment checkout --requests=cpu=0
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: -10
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
metadata: {name: orders}
spec:
  replicas: 2
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders}}
    spec:
      containers:
        - {name: orders, image: "orders:1", resources: {requests: {cpu: 2, memory: 4Gi}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: orders}
spec:
  maxUnavailable: 0
  selector: {matchLabels: {app: orders}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: batch}
spec:
  replicas: 2
  strategy: {type: Recreate}
  selector: {matchLabels: {app: batch}}
  template:
    metadata: {labels: {app: batch}}
    spec:
      priorityClassName: critical
      containers:
        - {name: batch, image: "batch:1", resources: {requests: {cpu: 2, memory: 4Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout}
spec:
  replicas: 0
  selector: {matchLabels: {app: checkout}}
  template:
    metadata: {labels: {app: checkout}}
    spec:
      priorityClassName: high
      containers:
        - {name: checkout, image: "checkout:1", resources: {requests: {cpu: 2, memory: 4Gi}}}
