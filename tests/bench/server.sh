# Shared by the scripts here: a real server on loopback, and what the system and its metrics say of it.
# $BUILD names another build folder than build.
cd "$(dirname "$0")/../.."
bin=$(realpath "${BUILD:-build}")/bin
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2> /dev/null; wait; rm -rf "$work"' EXIT

# start_server FLAG...
start_server() {
    coproc SERVER { exec "$bin/undercrust-server" --attached --bind 127.0.0.1 --port 0 --data "$work/data" "$@" 2> "$work/log"; }
    server=$SERVER_PID
    read -r address <&"${SERVER[0]}" || { cat "$work/log" >&2; exit 1; }
    # The log is written by a thread of its own, so it may come later.
    until web_port=$(sed -n 's|.*http://127.0.0.1:\([0-9]*\)/.*|\1|p' "$work/log") && [[ -n $web_port ]]; do
        kill -0 "$server"
        sleep 0.1
    done
}

# Of every thread of these processes, in nanoseconds.
cpu_ns() {
    local process
    for process; do cat /proc/"$process"/task/*/schedstat; done | awk '{sum += $1} END {printf "%.0f", sum}'
}

memory_kb() {
    awk -v key="$1:" '$1 == key {print $2}' "/proc/$server/status"
}

# One "name value" a line.
metrics() {
    exec {web}<> "/dev/tcp/127.0.0.1/$web_port"
    printf 'GET /metrics HTTP/1.0\r\n\r\n' >&$web
    sed -n 's/^undercrust_//p' <&$web
    exec {web}>&-
}
