# shellcheck shell=bash
_kubewhatif() {
    COMPREPLY=()
    case $3:$2 in
    --theme:*) mapfile -t COMPREPLY < <(compgen -W 'light dark' -- "$2") ;;
    *:-*) mapfile -t COMPREPLY < <(compgen -W "$("$1" --help | sed -n '/^Options/,/^$/p' | grep -o -- '--[a-z][a-z-]*' | sort -u)" -- "$2") ;;
    esac
}
complete -o default -F _kubewhatif kubewhatif
