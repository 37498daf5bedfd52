#compdef kubewhatif
_gnu_generic
