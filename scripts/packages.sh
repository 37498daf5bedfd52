# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that the other scripts need, and how they are installed. Sourced, not run.

build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-qpa-plugins libgl-dev libyaml-cpp-dev libsimdjson-dev
    nlohmann-json3-dev libcli11-dev libfmt-dev libexpected-dev fonts-inter fonts-dejavu-core)
test_packages=(librapidcheck-dev python3)
format_packages=(clang-format-19)
lint_packages=(clang-tidy-19 flake8 mypy python3-typeshed shellcheck)
control_plane_packages=(etcd-server openssl python3-yaml)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get here, so the equivalents of these packages are assumed: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root[*]:+ with sudo}: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "${missing[@]}" >&2
}
