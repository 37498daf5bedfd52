complete --command kubectl-whatif \
    --arguments '(kubectl-whatif __complete (commandline -opc)[2..] (commandline -ct | string collect --allow-empty))'
