format: kubewhatif-lesson
version: 1
title:
  en: A plain drain
  zh: 不带参数的腾空
topic:
  en: Cordon and drain
  zh: 封锁与腾空
intro:
  en: >-
    To cordon a node is to close it to new pods. To drain it is to cordon it and evict its pods.

    `node-a` needs a new kernel. It runs a `web` pod, a `thumbnails` pod that keeps scratch files in an `emptyDir`,
    and a pod of the DaemonSet `log-agent`.
  zh: |-
    封锁（cordon）节点，就是不再让新 Pod 调度上来；腾空（drain）节点，就是先封锁它，再驱逐上面的 Pod。
    `node-a` 需要升级内核。它上面运行着一个 `web` Pod、一个把临时文件存在 `emptyDir` 里的 `thumbnails` Pod，以及 DaemonSet `log-agent` 的一个 Pod。

prediction:
  question:
    en: "`node-a` is drained with no flags. How many of its 3 pods are evicted?"
    zh: 不带任何参数腾空 `node-a`，它的 3 个 Pod 中有几个被驱逐？
  steps: |
    drain node-a
  choices:
    - text:
        en: All 3
        zh: "3 个全部"
      when: {removed: all, at: node-a, is: 3}
    - text:
        en: "2: the DaemonSet's pod stays"
        zh: "2 个：DaemonSet 的 Pod 留下"
      when: {removed: all, at: node-a, is: 2}
    - text:
        en: "1: only web"
        zh: "1 个：只有 web"
      when: {removed: all, at: node-a, is: 1}
    - text:
        en: "None"
        zh: 一个也没有
      when: {removed: all, at: node-a, is: 0}
  explanation:
    en: >-
      kubectl cordons the node, looks over its pods, and stops before any eviction if one belongs to a DaemonSet, has
      an `emptyDir` or has no controller. It wants a flag for each.

      Note that the node stays cordoned after the command has failed.
    zh: |-
      kubectl 先封锁节点，再检查上面的 Pod。只要有 Pod 属于 DaemonSet、使用了 `emptyDir` 或没有控制器，它就在驱逐任何 Pod 之前停下。每种情况都需要用一个参数来确认。
      注意：命令失败之后，节点仍处于封锁状态。

goal:
  text:
    en: Drain `node-a`, and leave it ready for its reboot. The scratch files may be lost.
    zh: 腾空 `node-a`，让它可以重启。临时文件丢了也没关系。
  conditions:
    - text:
        en: node-a is drained, and stays cordoned
        zh: node-a 已腾空，并保持封锁
      drained: node-a
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all

hints:
  - en: Type `drain node-a` as a step again. Its refusal names the flags that it wants.
    zh: 再输入一次步骤 `drain node-a`，拒绝信息里写明了所需的参数。
  - en: A DaemonSet's pod is never evicted. The flag only tells kubectl to go on without it.
    zh: DaemonSet 的 Pod 从不会被驱逐，那个参数只是让 kubectl 跳过它继续执行。

solutions:
  - text:
      en: Confirm both.
      zh: 两项都确认。
    steps: |
      drain node-a --ignore-daemonsets --delete-emptydir-data
  - text:
      en: Or move `thumbnails` away first, by a restart while the node is cordoned.
      zh: 也可以先封锁节点，再通过重启把 `thumbnails` 移走。
    steps: |
      cordon node-a
      rollout restart deployment thumbnails
      drain node-a --ignore-daemonsets

cheats:
  - steps: |
      cordon node-a
  - steps: |
      drain node-a --ignore-daemonsets --delete-emptydir-data
      uncordon node-a
  - steps: |
      delete daemonset log-agent
      delete deployment thumbnails
      drain node-a
  - steps: |
      delete node node-a
  - steps: |
      drain node-a --ignore-daemonsets --delete-emptydir-data --pod-selector=app=web
  - steps: |
      drain node-a --ignore-daemonsets --delete-emptydir-data --dry-run=client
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
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: {kubernetes.io/hostname: node-c}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: log-agent}
spec:
  selector: {matchLabels: {app: log-agent}}
  template:
    metadata: {labels: {app: log-agent}}
    spec:
      containers:
        - {name: log-agent, image: "log-agent:1", resources: {requests: {cpu: 250m, memory: 256Mi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 1, memory: 2Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: thumbnails}
spec:
  replicas: 3
  selector: {matchLabels: {app: thumbnails}}
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      volumes: [{name: scratch, emptyDir: {}}]
      containers:
        - {name: thumbnails, image: "thumbnails:1", resources: {requests: {cpu: 750m, memory: 1Gi}}}
