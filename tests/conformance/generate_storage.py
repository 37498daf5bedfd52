"""Volumes beyond bound and provisioned claims: static ones, storage capacity, ephemeral and inline ones."""
from __future__ import annotations

from controlplane import Object
from generate import DRIVER, HOST, ZONE, ZONES, Generator, resource

STORAGE = "storage.k8s.io/v1"
CAPPED_DRIVER = "lvm.csi.example.com"
SIZES = ["5Gi", "10Gi", "10Gi", "20Gi", "50Gi"]


def lazy_class(name: str, provisioner: str) -> Object:
    return resource(STORAGE, "StorageClass", name, provisioner=provisioner, volumeBindingMode="WaitForFirstConsumer")


def claim_spec(storage_class: str, size: str, mode: str = "ReadWriteOnce") -> Object:
    return {"accessModes": [mode], "resources": {"requests": {"storage": size}}, "storageClassName": storage_class}


class StaticVolumes(Generator):
    def place(self) -> tuple[str, str]:
        if self.chance(0.5):
            return ZONE, self.rng.choice(ZONES)
        return HOST, self.rng.choice(self.nodes)["metadata"]["name"]

    def cluster_objects(self) -> list[Object]:
        found = super().cluster_objects()
        found.append(resource(STORAGE, "CSIDriver", CAPPED_DRIVER, spec={"storageCapacity": True}))
        found += [lazy_class(name, CAPPED_DRIVER) for name in ("thin", "thick")]
        for index in range(len(self.nodes)):
            room = resource(STORAGE, "CSIStorageCapacity", f"room-{index}", "tools",
                            storageClassName=self.rng.choice(["thin", "thick"]))
            for field, p, value in (("nodeTopology", 0.9, {"matchLabels": dict([self.place()])}),
                                    ("capacity", 0.9, self.rng.choice(SIZES)),
                                    ("maximumVolumeSize", 0.3, self.rng.choice(SIZES))):
                if self.chance(p):
                    room[field] = value
            found.append(room)
        return found

    def static_volume(self, name: str, storage_class: str, claim: Object) -> Object:
        key, value = self.place()
        spec = {"capacity": {"storage": self.rng.choice(SIZES)}, "storageClassName": storage_class,
                "accessModes": self.rng.choice([["ReadWriteOnce"]] * 3 + [["ReadWriteOnce", "ReadWriteMany"]] * 2),
                "volumeMode": "Block" if self.chance(0.1) else "Filesystem",
                "csi": {"driver": DRIVER, "volumeHandle": name}}
        if self.chance(0.9):
            spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [
                {"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}]}}
        if self.chance(0.12):
            # Between two volumes reserved for one claim, the scheduler's choice is chance.
            another = claim | {"name": "another"}
            reserved = any(obj.get("spec", {}).get("claimRef") == claim for obj in self.objects)
            spec["claimRef"] = self.rng.choice([another if reserved else claim, another])
        return resource("v1", "PersistentVolume", name, meta={"labels": {"tier": self.rng.choice(["fast", "slow"])}},
                        spec=spec, status={"phase": "Released" if self.chance(0.08) else "Available"})

    def own_class(self, probe: str, claim: Object) -> str:
        """Scheduling a probe takes its volumes for good, so each probe has a class of its own."""
        name = f"static-{probe}"
        if not any(obj["metadata"]["name"] == name for obj in self.objects):
            provisioner = self.rng.choice(["kubernetes.io/no-provisioner"] * 4 + [CAPPED_DRIVER, DRIVER])
            self.objects.append(lazy_class(name, provisioner))
            for index in range(self.rng.randint(2, 7)):
                self.objects.append(self.static_volume(f"{name}-{index}", name, claim))
        return name

    def probe_volume(self, name: str, namespace: str) -> Object:
        if self.chance(0.1):
            return super().probe_volume(name, namespace)
        claim = resource("v1", "PersistentVolumeClaim", name, namespace)
        storage_class = (self.rng.choice(["thin", "thick"]) if self.chance(0.3)
                         else self.own_class(name.rsplit("-", 1)[0], dict(claim["metadata"])))
        claim["spec"] = claim_spec(storage_class, self.rng.choice(SIZES[:-1]),
                                   "ReadWriteMany" if self.chance(0.15) else "ReadWriteOnce")
        if self.chance(0.15):
            claim["spec"]["selector"] = {"matchLabels": {"tier": "fast"}}
        if self.chance(0.07):
            claim["spec"]["volumeMode"] = "Block"
        if self.chance(0.1):
            node = self.rng.choice(self.nodes)["metadata"]["name"]
            claim["metadata"]["annotations"] = {"volume.kubernetes.io/selected-node": node}
        self.objects.append(claim)
        return {"name": name, "persistentVolumeClaim": {"claimName": name}}


class InlineVolumes(Generator):
    def cluster_objects(self) -> list[Object]:
        found = super().cluster_objects()
        for obj in found:
            if obj["kind"] == "CSINode" and self.chance(0.7):
                obj["metadata"]["annotations"] = {
                    "storage.alpha.kubernetes.io/migrated-plugins": "kubernetes.io/aws-ebs,kubernetes.io/gce-pd"}
                obj["spec"]["drivers"] += [
                    {"name": driver, "nodeID": "id", "allocatable": {"count": self.rng.choice([1, 2, 25])}}
                    for driver in ("ebs.csi.aws.com", "pd.csi.storage.gke.io")]
        return found

    def inline_source(self) -> Object:
        disk, access = self.rng.randint(1, 3), {"readOnly": self.chance(0.5)}
        monitors = self.some(["ceph-1.example.com", "ceph-2.example.com", "ceph-3.example.com"])
        sources: list[Object] = [
            {"awsElasticBlockStore": {"volumeID": f"vol-{disk}", **access}},
            {"gcePersistentDisk": {"pdName": f"disk-{disk}", **access}},
            {"iscsi": {"targetPortal": "san.example.com", "iqn": f"iqn.2026-01.com.example:disk{disk}",
                       "lun": self.rng.randint(0, 1), **access}},
            {"rbd": {"monitors": monitors, "image": f"image-{disk}", **access}}]
        return self.rng.choice(sources * 2 + [{"csi": {"driver": DRIVER}}, {"emptyDir": {}}])

    def ephemeral_source(self, pod: Object, volume: str, state: str) -> Object:
        name, namespace = f"{pod['metadata']['name']}-{volume}", pod["metadata"]["namespace"]
        spec = claim_spec("lazy" if state in ("bound", "missing") else state, "10Gi")
        if state == "bound":
            self.bound_claim(name, namespace, self.rng.choice(ZONES))
        elif state != "missing":
            self.objects.append(resource("v1", "PersistentVolumeClaim", name, namespace, spec=spec))
        return {"ephemeral": {"volumeClaimTemplate": {"spec": spec}}}

    def with_volumes(self, pod: Object, claim_states: list[str]) -> Object:
        volumes = pod["spec"].setdefault("volumes", [])
        volumes += [{"name": f"disk-{i}", **self.inline_source()} for i in range(self.rng.randint(0, 2))]
        if self.chance(0.35):
            volumes.append({"name": "scratch", **self.ephemeral_source(pod, "scratch", self.rng.choice(claim_states))})
        return pod

    def bound_pod(self, owner: Object, name: str) -> Object:
        return self.with_volumes(super().bound_pod(owner, name), ["bound"])

    def probe(self, index: int) -> Object:
        pod = super().probe(index)
        if self.chance(0.75):
            pod["spec"].pop("volumes", None)
        return self.with_volumes(pod, ["bound", "bound", "lazy", "lazy-ab", "lazy-ab", "now", "missing"])
