# One private word, an account number and addresses, in every place where a cluster might hold them.
apiVersion: v1
kind: Node
metadata:
  name: ip-172-31-4-9.acme.internal
  uid: 00000001-0
  labels: {kubernetes.io/hostname: ip-172-31-4-9.acme.internal, node-role.kubernetes.io/acme: "", acme.io/team: ACME_Ops,
           account: "123456789012", topology.kubernetes.io/zone: acme-1}
  annotations: {owner: "Jo Müller <jo@acme.io>", csi.volume.kubernetes.io/nodeid: '{"ebs.csi.aws.com":"acme"}'}
spec: {providerID: "aws:///acme-1/i-acme", podCIDR: 172.31.0.0/24, taints: [{key: acme, value: acme, effect: PreferNoSchedule}]}
status:
  allocatable: {cpu: "4", memory: 8Gi, pods: "10", acme.io/widget: "2"}
  addresses: [{type: InternalIP, address: "2600:1f18::7"}]
  conditions: [{type: Ready, status: "True", message: acme is fine}]
  images: [{names: ["123456789012.registry.example/acme/web:1"], sizeBytes: 900000000}]
  nodeInfo: {kubeletVersion: v1.33.2, osImage: Acme Linux, containerRuntimeVersion: "acme://1"}
---
apiVersion: v1
kind: Pod
metadata:
  name: acme-0
  namespace: acme
  uid: 00000002-0
  generateName: acme-
  finalizers: [acme.io/hold]
  ownerReferences: [{apiVersion: acme.io/v1, kind: Database, name: acme, uid: 00000009-0, controller: true}]
spec:
  serviceAccountName: acme
  hostAliases: [{ip: 172.31.9.9, hostnames: [acme]}]
  readinessGates: [{conditionType: target-health.elbv2.k8s.aws/acme}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: account, operator: Gt, values: ["123456789011"]}]}]
  containers:
  - name: acme
    image: 123456789012.registry.example/acme/web:1
    workingDir: /acme
    env: [{name: ACME_KEY, valueFrom: {secretKeyRef: {name: acme, key: acme}}}]
    resources: {requests: {acme.io/widget: "1"}, limits: {acme.io/widget: "1"}}
    readinessProbe: {httpGet: {path: /acme, port: acme}}
  volumes:
  - {name: acme, nfs: {server: 172.31.0.2, path: /acme}}
  - {name: other, flexVolume: {driver: acme/disk, options: {acme.io/key: acme}}}
status:
  phase: Pending
  podIP: 172.31.4.20
  hostIP: "2600:1f18::7"
  message: acme
  conditions:
  - {type: target-health.elbv2.k8s.aws/acme, status: "False"}
  - {type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 Insufficient acme.io/widget."}
---
{apiVersion: v1, kind: Event, metadata: {name: acme, namespace: acme}, type: Warning, reason: FailedMount, message: no acme,
 involvedObject: {kind: Pod, name: acme-0, namespace: acme}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: acme, uid: 00000003-0}, provisioner: acme.io/disk,
 parameters: {acme: acme}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: acme, uid: 00000004-0},
 webhooks: [{name: acme.io, clientConfig: {url: "https://acme.example/check"},
             rules: [{operations: [CREATE], apiGroups: ["", acme.io], resources: [pods/eviction, acme]}]}]}
---
{apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, clusterDomain: acme.local,
 evictionHard: {memory.available: 10%}}
---
{apiVersion: v1, kind: Pod, metadata: {name: acme-without-containers}, spec: {}}
