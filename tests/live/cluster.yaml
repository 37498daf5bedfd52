# Eight pods that run and one that cannot. The tests fill the node `full` with more than a page of pods.
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - apiVersion: v1
    kind: Node
    metadata: {name: a, labels: {kubernetes.io/hostname: a}}
    status: &status
      capacity: {cpu: "4", memory: 8Gi, pods: "600"}
      conditions: [{type: Ready, status: "True"}]
      nodeInfo: {kubeletVersion: v1.34.3}
  - {apiVersion: v1, kind: Node, metadata: {name: b, labels: {kubernetes.io/hostname: b}}, status: *status}
  - {apiVersion: v1, kind: Node, metadata: {name: c, labels: {kubernetes.io/hostname: c}}, status: *status}
  - apiVersion: v1
    kind: Node
    metadata: {name: full}
    spec: {taints: [{key: full, effect: NoSchedule}]}
    status: *status
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: &containers
            - {name: app, image: app, env: [{name: PASSWORD, value: s3cret}], resources: {requests: {cpu: 500m}}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: *containers}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent, namespace: kube-system}
    spec:
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: *containers}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: huge, namespace: shop}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "64"}}}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web, namespace: shop}
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
