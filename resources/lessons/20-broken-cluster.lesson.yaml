format: kubewhatif-lesson
version: 1
title:
  en: Friday afternoon
  zh: 周五下午
topic:
  en: Repair a broken cluster
  zh: 修复故障集群
intro:
  en: >-
    You have inherited this cluster, and `node-a` must be drained tonight. Five pods are Pending: 2 of `api`, 2 of
    `worker`, and `db`.

    Someone cordoned `node-c` last week and forgot about it. A colleague is sure that this explains everything.
  zh: |-
    你接手了这个集群，而 `node-a` 今晚必须腾空。现在有五个 Pod 处于 Pending：`api` 2 个，`worker` 2 个，还有 `db`。
    上周有人封锁了 `node-c`，之后就忘了。一位同事断定，所有问题都出在这里。

prediction:
  question:
    en: "`node-c` is uncordoned. How many pods are still Pending?"
    zh: 解除 `node-c` 的封锁后，还有几个 Pod 处于 Pending？
  steps: |
    uncordon node-c
  choices:
    - text:
        en: "None"
        zh: 一个也没有
      when: {pending: all, is: 0}
    - text:
        en: "1 or 2"
        zh: "1 个或 2 个"
      when: {pending: all, atLeast: 1, atMost: 2}
    - text:
        en: "3 or 4"
        zh: "3 个或 4 个"
      when: {pending: all, atLeast: 3, atMost: 4}
    - text:
        en: All 5
        zh: "5 个全部"
      when: {pending: all, is: 5}
  explanation:
    en: >-
      Only `worker` was waiting for room. Pending is a symptom, and each pod can have a cause of its own.

      Select a Pending pod: the map then shows on every node why it is turned away.
    zh: |-
      只有 `worker` 是在等空间。Pending 只是症状，每个 Pod 都可能另有原因。
      选中一个 Pending 的 Pod，集群图会在每个节点上标出它被拒绝的原因。

goal:
  text:
    en: >-
      Repair the cluster: get every pod running and `node-a` drained, with no new node. Only `db` belongs on the
      database node.
    zh: 修复这个集群：不新增节点，让所有 Pod 都运行起来，并腾空 `node-a`。数据库节点上只能运行 `db`。
  after: |
    drain node-a
  conditions:
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all
    - text:
        en: node-a is drained
        zh: node-a 已腾空
      drained: node-a
    - text:
        en: web never has fewer than 3 Ready pods
        zh: web 的就绪 Pod 始终不少于 3 个
      lowestReady: deployment/web
      atLeast: 3
    - text:
        en: db runs on db-1
        zh: db 运行在 db-1 上
      ready: deployment/db
      at: db-1
      atLeast: 1
    - text:
        en: Nothing else runs there
        zh: 那里没有别的 Pod
      ready: all
      at: db-1
      atMost: 1

hints:
  - en: There are four faults. Take the Pending pods one by one, and then see what holds the drain.
    zh: 一共有四处问题。先逐个查看 Pending 的 Pod，再看是什么卡住了腾空。
  - en: >-
      Read the node selector of `api` letter by letter, and compare the toleration of `db` with the taint of `db-1`.
    zh: 逐字核对 `api` 的节点选择算符，再对比 `db` 的容忍和 `db-1` 的污点。
  - en: The budget of `web` allows no disruption, whatever the number of replicas.
    zh: 无论有多少副本，`web` 的预算都不允许任何中断。

solutions:
  - text:
      en: Uncordon the node, mend the selector and the toleration, and let the budget give one pod at a time.
      zh: 解除节点封锁，改正选择算符和容忍，并让预算每次放走一个 Pod。
    steps: |
      uncordon node-c
      patch deployment api -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"general"}}}}}'
      patch deployment db -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","value":"database","effect":"NoSchedule"}]}}}}'
      patch pdb web -p '{"spec":{"maxUnavailable":1}}'
  - text:
      en: A toleration for any value of the key, and a budget in percent, work as well.
      zh: 容忍该键的任意值、用百分比表示预算，同样可行。
    steps: |
      uncordon node-c
      patch deployment api -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"general"}}}}}'
      patch deployment db -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}]}}}}'
      patch pdb web -p '{"spec":{"maxUnavailable":"25%"}}'

cheats:
  - steps: |
      uncordon node-c
      patch deployment api -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"general"}}}}}'
      patch deployment db -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","value":"database","effect":"NoSchedule"}]}}}}'
      delete pdb web
  - steps: |
      uncordon node-c
      patch deployment api -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"general"}}}}}'
      taint node db-1 dedicated-
      patch pdb web -p '{"spec":{"maxUnavailable":1}}'
  - steps: |
      uncordon node-c
      scale deployment api --replicas=0
      patch deployment db -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","value":"database","effect":"NoSchedule"}]}}}}'
      patch pdb web -p '{"spec":{"maxUnavailable":1}}'
  - steps: |
      uncordon node-c
      patch deployment api -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"general"}}}}}'
      patch deployment db -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","value":"database","effect":"NoSchedule"}]}}}}'
      patch pdb web -p '{"spec":{"maxUnavailable":"100%"}}'
  - steps: |
      add node --like node-c
      patch deployment api -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"general"}}}}}'
      patch deployment db -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","value":"database","effect":"NoSchedule"}]}}}}'
      patch pdb web -p '{"spec":{"maxUnavailable":1}}'
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, pool: general}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b, pool: general}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: {kubernetes.io/hostname: node-c, pool: general}
spec: {unschedulable: true}
status:
  allocatable: {cpu: "16", memory: 64Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: db-1
  labels: {kubernetes.io/hostname: db-1, pool: database}
spec:
  taints: [{key: dedicated, value: database, effect: NoSchedule}]
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 1, memory: 2Gi}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 0
  selector: {matchLabels: {app: web}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 2
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      nodeSelector: {pool: genral}
      containers:
        - {name: api, image: "api:1", resources: {requests: {cpu: 500m, memory: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker}
spec:
  replicas: 2
  selector: {matchLabels: {app: worker}}
  template:
    metadata: {labels: {app: worker}}
    spec:
      containers:
        - {name: worker, image: "worker:1", resources: {requests: {cpu: 4500m, memory: 8Gi}}}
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
      nodeSelector: {pool: database}
      tolerations: [{key: dedicated, value: db, effect: NoSchedule}]
      containers:
        - {name: db, image: "db:1", resources: {requests: {cpu: 3, memory: 12Gi}}}
