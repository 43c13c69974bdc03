# shellcheck shell=bash
# Clean Debian systems to run things in, kept from one run to the next. Meant to be sourced, by root.

roots=${CULPRIT_ROOTS:-${TMPDIR:-/tmp}/culprit-roots}
mkdir -p "$roots"

# Prints the folder of a minimal system of this Debian release, which is never changed.
minimal_root() {
  local root=$roots/$1.base
  if [[ ! -d $root ]]; then
    echo "prove: making a minimal Debian $1 in $root (once)" >&2
    rm -rf "$root.part"
    debootstrap --variant=minbase "$1" "$root.part" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >"$roots/$1.log" 2>&1 ||
      fail "debootstrap failed; see $roots/$1.log"
    mv "$root.part" "$root"
  fi
  echo "$root"
}

# fresh_root NAME RELEASE: prints the folder of a new copy of the minimal system.
fresh_root() {
  local base
  base=$(minimal_root "$2") || exit
  rm -rf --one-file-system "${roots:?}/$1"
  cp -a "$base" "$roots/$1"
  echo "$roots/$1"
}

# kept_root NAME RELEASE: the same, but a copy that exists is used again.
kept_root() {
  if [[ -d $roots/$1 ]]; then echo "$roots/$1"; else fresh_root "$@"; fi
}

# install_packages ROOT PACKAGE...: without what they only recommend.
install_packages() {
  local root=$1
  shift
  enter "$root" dpkg --status "$@" &>/dev/null && return
  echo "prove: installing into $root: $*" >&2
  # shellcheck disable=SC2016 # expanded by the inner shell
  enter "$root" sh -c 'apt-get update && apt-get install --yes --no-install-recommends \
    -o Dpkg::Options::=--force-unsafe-io "$@" && apt-get clean' apt "$@" &>"$root.log" ||
    fail "could not install them; see $root.log"
}
