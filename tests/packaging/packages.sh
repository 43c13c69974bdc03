# shellcheck shell=bash disable=SC2154,SC2016 # sourced by ./prove; quoted scripts are expanded inside a root
# The packages, each in a system that has nothing else. The display servers and validators run in another system,
# so that their libraries cannot stand in for one that a package lacks. The two share only /tmp.

packages=$checkout/build/packages
scratch=$roots/scratch
inside=(--offline --user --bind "$scratch" /tmp --set DISPLAY=:1 --set XDG_RUNTIME_DIR=/tmp/run)

# Starts a command that runs until `stop $!`, or until this script ends.
start() {
  local log=$1
  shift
  "$@" &>"$scratch/$log" &
}

stop() {
  { kill -KILL "$@" && wait "$@"; } 2>/dev/null || true
}

same_reports() {
  local root=$1 bin=$2 log
  for log in "$scratch"/logs/*; do
    log=logs/${log##*/}
    diff <(cd "$scratch" && XDG_CONFIG_HOME=/dev/null "$checkout/build/release/bin/culprit-cli" --format json - <"$log") \
      <(enter "$root" "${inside[@]}" "$bin/culprit-cli" --format json - <"$scratch/$log") || return
  done
}

try_command_line() {
  local name=$1 root=$2 bin=$3
  local cli=(enter "$root" "${inside[@]}" "$bin/culprit-cli")
  check "$name: finds the cause in a log" prints "$verdict" "${cli[@]}" --format json "/tmp/logs/$sample"
  check "$name: reports as the build does on every sample, packed or not" same_reports "$root" "$bin"
  check "$name: a probe tells that there is no driver" prints 'No NVIDIA driver was found' "${cli[@]}" probe init
  check "$name: a probe calls the user's driver" prints 'CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary' \
    enter "$root" "${inside[@]}" --set LD_LIBRARY_PATH=/tmp/driver "$bin/culprit-cli" probe init
  check "$name: rerun starts a command" prints '^culprit-probe [0-9]' "${cli[@]}" rerun -- "$bin/culprit-probe" --version
}

copies_report() {
  enter "$desktop" "${inside[@]}" sh -c 'xdotool search --onlyvisible --name "$0" windowfocus --sync &&
    xdotool key ctrl+shift+c && timeout 5 xclip -o -selection clipboard' "$sample" | grep -i 'out of memory'
}

try_window() {
  local name=$1 root=$2 bin=$3
  local window=("$bin/culprit" "/tmp/logs/$sample")
  start "$name-x11.txt" enter "$root" "${inside[@]}" "${window[@]}"
  check "$name: the window opens on X11, and a key copies its verdict" eventually copies_report
  enter "$desktop" "${inside[@]}" sh -c 'xwd -root | xwdtopnm | pnmtopng' >"$scratch/$name-x11.png" 2>/dev/null
  stop $!

  start "$name-wayland.txt" enter "$root" "${inside[@]}" --set DISPLAY= --set WAYLAND_DISPLAY=wayland-1 \
    --set WAYLAND_DEBUG=client "${window[@]}"
  check "$name: the window opens on Wayland" eventually grep -q "set_title(\"$sample" "$scratch/$name-wayland.txt"
  check "$name: the compositor takes its picture" eventually grep -qE 'wl_buffer.*release' "$scratch/$name-wayland.txt"
  stop $!
}

try_desktop_files() {
  local share=$1/usr/share
  local tools=(enter "$desktop" "${inside[@]}" --bind "$share" /usr/local/share
    --set XDG_DATA_DIRS=/usr/local/share:/usr/share)
  check "desktop-file-validate has no remark" "${tools[@]}" sh -c \
    '! desktop-file-validate /usr/local/share/applications/culprit.desktop 2>&1 | grep .'
  check "appstreamcli validate passes" "${tools[@]}" appstreamcli validate --no-net \
    /usr/local/share/metainfo/org.culprit.Culprit.metainfo.xml
  check "the MIME database takes Slurm's output for a log" prints 'text/x-job-log:slurm-' "${tools[@]}" sh -c \
    'cp -r /usr/local/share/mime /tmp && update-mime-database /tmp/mime && cat /tmp/mime/globs2'
  check "the man pages are found and have no warnings" "${tools[@]}" sh -ec \
    'for page in /usr/local/share/man/man1/culprit*; do
       man --warnings "$(basename "$page" .1.gz)" 2>/tmp/warnings | grep SYNOPSIS; ! grep . /tmp/warnings || exit
     done'
  check "bash completes" prints '^json$' "${tools[@]}" bash -c \
    'source /usr/share/bash-completion/bash_completion; __load_completion culprit-cli
     COMP_WORDS=(culprit-cli probe --format j) COMP_CWORD=3; _culprit_cli culprit-cli j --format; echo "$COMPREPLY"'
  check "fish completes" prints '^json' "${tools[@]}" fish -c \
    'function culprit-cli; end; complete -C "culprit-cli probe --format j"'
  check "zsh completes" prints 'probe --format json' "${tools[@]}" zsh -c \
    'zmodload zsh/zpty; zpty shell zsh -fi
     zpty -w shell "fpath+=/usr/local/share/zsh/vendor-completions; autoload compinit; compinit -uD; alias culprit-cli=echo"
     zpty -w shell "setopt complete_aliases"; zpty -w shell $'\''culprit-cli prob\t--form\tj\t'\''; zpty -w shell exit
     zpty -r shell'
}

# with_glibc NAME TOOLS TARBALL: prints the folder of a system that is only these tools' sysroot and, in /opt, the tarball.
with_glibc() {
  local root=$roots/$1
  rm -rf --one-file-system "$root"
  mkdir -p "$root"/{opt,lib64}
  cp -L "$2"/x86_64-conda-linux-gnu/sysroot/lib64/*.so.* "$root/lib64"
  tar -xf "$3" -C "$root/opt" --strip-components=1
  echo "$root"
}

prepare_scratch() {
  rm -rf "$scratch"
  install -d -m 1777 "$scratch" "$scratch/.X11-unix"
  install -d -m 700 -o 1000 "$scratch/run"
  cp -r "$checkout/resources/samples" "$scratch/logs"
  gzip --keep "$scratch/logs/$sample"
  tar -cJf "$scratch/logs/job.tar.xz" -C "$scratch/logs" "$sample"
  cp "$checkout"/tests/cases/pastes/*.html "$scratch/logs"
  install -D "$1/targets/x86_64-linux/lib/stubs/libcuda.so" "$scratch/driver/libcuda.so.1"
  touch "$scratch"/driver/{libstdc++.so.6,libz.so.1} # a cluster's own versions must not replace the bundled ones
}

prove_packages() {
  local build_tools package_tools root
  local deb=("$packages"/culprit_*.deb) whole=("$packages"/culprit-[0-9]*.tar.gz) small=("$packages"/culprit-cli-*.tar.gz)
  [[ -e ${deb[0]} ]] || fail "run ./dev package first."
  build_tools=$(environment build) package_tools=$(environment package)
  desktop=$(kept_root desktop bookworm)
  install_packages "$desktop" xvfb xdotool xclip x11-apps netpbm weston desktop-file-utils appstream shared-mime-info \
    man-db bash-completion zsh fish
  prepare_scratch "$build_tools"
  trap 'stop $(jobs -pr)' EXIT
  start xvfb.txt enter "$desktop" "${inside[@]}" Xvfb :1 -screen 0 1400x900x24
  start weston.txt enter "$desktop" "${inside[@]}" weston --backend=headless-backend.so --use-pixman --socket=wayland-1

  root=$(with_glibc glibc-2.17 "$package_tools" "${small[0]}")
  try_command_line "small tarball on glibc 2.17" "$root" /opt/bin
  check "the display servers start" eventually test -S "$scratch/.X11-unix/X1" -a -S "$scratch/run/wayland-1"

  root=$(fresh_root installed bookworm)
  cp "${deb[0]}" "$root/culprit.deb"
  check "deb: installs on a minimal Debian 12" enter "$root" sh -c 'apt-get update && apt-get install --yes /culprit.deb'
  check "deb: every symbol of every library resolves" enter "$root" sh -c \
    '! find /usr/lib/culprit -type f ! -name qt.conf -exec ldd -r {} + 2>&1 | grep -E "not found|undefined"'
  check "deb: holds no driver or CUDA library" bash -c \
    '! find "$0" -printf "%f\n" | grep -E "^lib(cuda|cudnn|cublas|nccl|nv)"' "$root/usr/lib/culprit"
  check "deb: names no folder of the machine that built it" bash -c \
    '! grep -rlF -e "$1" -e "$2" "$0"' "$root/usr/lib/culprit" "$cache/" "$checkout/"
  try_command_line deb "$root" /usr/bin
  check "deb: sends its worker through a launcher" prints 'No NVIDIA driver was found' \
    enter "$root" "${inside[@]}" culprit-cli probe init --via env
  try_window deb "$root" /usr/bin
  try_desktop_files "$root"
  check "deb: leaves nothing behind" enter "$root" sh -c 'dpkg --purge culprit && ! find /usr -iname "*culprit*" | grep .'

  # What the package depended on is still there: fonts and keyboard layouts, and no library.
  check "tarball: unpacks into a path with a space" enter "$root" --user sh -c \
    'mkdir "$HOME/my tools" && tar -xz -C "$HOME/my tools" --strip-components=1' <"${whole[0]}"
  try_command_line tarball "$root" "/home/user/my tools/bin"
  try_window tarball "$root" "/home/user/my tools/bin"

  local data=$root
  root=$(with_glibc glibc-2.34 "$build_tools" "${whole[0]}")
  (cd "$data" && cp -r --parents etc/fonts usr/share/{fontconfig,fonts,X11} "$root")
  try_window tarball-on-glibc-2.34 "$root" /opt/bin
  echo "prove: screenshots are in $scratch"
}
