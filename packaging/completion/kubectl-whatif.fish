function __kubectl_whatif_words
    set --local current (commandline -ct)
    kubectl-whatif __complete (commandline -opc)[2..] "$current"
end

# Files are offered only where the program has nothing to offer.
complete --command kubectl-whatif --no-files --condition '__kubectl_whatif_words | string length --quiet' \
    --arguments '(__kubectl_whatif_words)'
