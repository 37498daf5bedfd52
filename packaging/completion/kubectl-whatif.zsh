#compdef kubectl-whatif
local -a found=(${(f)"$(kubectl-whatif __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
compadd -a found || _files
