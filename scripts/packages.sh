# shellcheck shell=bash disable=SC2034
# The packages that the other scripts need, and how they are installed. Sourced, not run.

build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev libyaml-cpp-dev
    libsimdjson-dev nlohmann-json3-dev libcli11-dev libfmt-dev libexpected-dev libcurl4-openssl-dev libarchive-dev
    zlib1g-dev libmimalloc-dev fonts-inter fonts-dejavu-core fonts-noto-cjk qt6-translations-l10n)
test_packages=(librapidcheck-dev libbenchmark-dev openssl python3 python3-yaml zsh fish)
packaging_packages=(dpkg-dev file)
format_packages=(clang-format-19)
lint_packages=(flake8 mypy python3-typeshed shellcheck)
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

# conda_programs NAME PROGRAM PACKAGE... installs the packages unless PROGRAM is there, and prints the programs' folder.
conda_programs() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/kubewhatif/$1
    if [[ ! -x $prefix/bin/$2 ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "$1 comes from conda-forge: put micromamba on PATH." >&2
            return 1
        fi
        echo "Installing $1 from conda-forge into $prefix" >&2
        micromamba create -y -q -p "$prefix" -c conda-forge "${@:3}" >&2 || return
    fi
    echo "$prefix/bin"
}
