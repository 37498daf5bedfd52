format: kubewhatif-lesson
version: 1
title:
  en: The label changes under a pod
  zh: Pod 脚下的标签变了
topic:
  en: Selectors and node affinity
  zh: 选择算符与节点亲和性
intro:
  en: >-
    `cache` needs a fast disk, so it has the node selector `disk: ssd`. Its two pods run on `node-a` and `node-b`,
    which have that label and room for one each. `node-c` has `disk: nvme`, which is faster still, and `node-d` has
    `disk: hdd`.

    It turns out that `node-a` was labelled wrongly.
  zh: |-
    `cache` 需要高速磁盘，因此带有节点选择算符 `disk: ssd`。它的两个 Pod 分别运行在 `node-a` 和 `node-b` 上，这两个节点都有该标签，且各只放得下一个。`node-c` 的标签是更快的 `disk: nvme`，`node-d` 是 `disk: hdd`。
    后来发现，`node-a` 的标签打错了。

prediction:
  question:
    en: "`node-a` is relabelled `disk: hdd`. What happens to its `cache` pod?"
    zh: "把 `node-a` 的标签改为 `disk: hdd`，它上面的 `cache` Pod 会怎样？"
  steps: |
    label node node-a disk=hdd --overwrite
  choices:
    - text:
        en: It keeps running there
        zh: 继续在原处运行
      when: {ready: deployment/cache, at: node-a, is: 1}
    - text:
        en: It is evicted, and its replacement is Pending
        zh: 被驱逐，替代它的 Pod 处于 Pending
      when: {pending: deployment/cache, is: 1}
    - text:
        en: It moves to node-c
        zh: 迁移到 node-c
      when: {ready: deployment/cache, at: node-c, is: 1}
  explanation:
    en: >-
      Selectors and node affinity are checked when a pod is placed, and nothing evicts it when they stop matching.
      That is what `IgnoredDuringExecution` means in an affinity's name.

      The trouble comes later: the next time that this pod is replaced, no node will match and have room.
    zh: |-
      选择算符和节点亲和性在放置 Pod 时检查；之后即使不再匹配，也不会有谁来驱逐它。亲和性字段名中的 `IgnoredDuringExecution` 就是这个意思。
      麻烦在后头：等这个 Pod 下次被替换时，就没有既匹配又有空位的节点了。

goal:
  text:
    en: Get both `cache` pods onto fast disks, whether ssd or nvme.
    zh: 让两个 `cache` Pod 都运行在高速磁盘上，ssd 或 nvme 均可。
  before: |
    label node node-a disk=hdd --overwrite
  conditions:
    - text:
        en: "2 cache pods run on node-b or node-c"
        zh: "2 个 cache Pod 运行在 node-b 或 node-c 上"
      ready: deployment/cache
      at: node-b, node-c
      atLeast: 2
    - text:
        en: None runs on a slow disk
        zh: 没有 Pod 运行在慢速磁盘上
      ready: deployment/cache
      at: node-a, node-d
      is: 0
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all

hints:
  - en: A node selector takes one value for a key. Node affinity takes a list.
    zh: 节点选择算符的每个键只能有一个值，节点亲和性则可以给出一个列表。
  - en: A pod must satisfy both. Add a required node affinity, `disk In ssd, nvme`, and then remove the selector.
    zh: 两者同时存在时必须都满足。先添加必需的节点亲和性 `disk In ssd, nvme`，再删除选择算符。

solutions:
  - text:
      en: Swap the selector for an affinity that takes either disk. The change rolls the pods.
      zh: 把选择算符换成两种磁盘都接受的亲和性。这一改动会滚动更新 Pod。
    steps: |
      patch deployment cache -p '{"spec":{"template":{"spec":{"nodeSelector":null,"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"disk","operator":"In","values":["ssd","nvme"]}]}]}}}}}}}'
  - text:
      en: Or select nvme alone, since `node-c` holds both pods.
      zh: 也可以只选 nvme，因为 `node-c` 放得下两个 Pod。
    steps: |
      patch deployment cache -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"nvme"}}}}}'

cheats:
  - steps: |
      cordon node-a node-d
      patch deployment cache -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
  - steps: |
      label node node-c disk=ssd --overwrite
      rollout restart deployment cache
  - steps: |
      scale deployment cache --replicas=1
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, disk: ssd}
status:
  allocatable: {cpu: "2", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b, disk: ssd}
status:
  allocatable: {cpu: "2", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: {kubernetes.io/hostname: node-c, disk: nvme}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-d
  labels: {kubernetes.io/hostname: node-d, disk: hdd}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache}
spec:
  replicas: 2
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      nodeSelector: {disk: ssd}
      containers:
        - {name: cache, image: "cache:1", resources: {requests: {cpu: 1500m, memory: 4Gi}}}
