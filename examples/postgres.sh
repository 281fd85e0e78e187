# A throwaway PostgreSQL server, for the examples' scripts to source.
PATH=$PATH$(printf ':%s' /usr/lib/postgresql/*/bin)
command -v initdb >/dev/null || { echo "initdb is missing. Install PostgreSQL." >&2 && exit 1; }

# Runs a program of the server's in a folder. PostgreSQL refuses to run as root.
as_postgres() (
  cd "$1" || exit
  owner=()
  ((EUID != 0)) || owner=(runuser -u postgres --)
  ${owner[@]+"${owner[@]}"} "$(command -v "$2")" "${@:3}" >>postgres.out 2>&1
)

# Starts it in a folder, on a loopback port, and prints its JDBC url.
start_postgres() {
  local password
  ((EUID != 0)) || chown postgres "$1"
  password=$(od -An -N12 -tx1 /dev/urandom | tr -d ' \n')
  echo "$password" >"$1/password"
  chmod a+r "$1/password"
  as_postgres "$1" initdb -D postgres -U example --pwfile=password -A md5 -E UTF8 --no-locale --no-sync &&
    as_postgres "$1" pg_ctl -D postgres -l postgres.log -w -o "-h 127.0.0.1 -p $2 -k ''" start &&
    echo "jdbc:postgresql://127.0.0.1:$2/postgres?user=example&password=$password"
}

stop_postgres() { as_postgres "$1" pg_ctl -D postgres -m immediate stop || true; }
