# shellcheck shell=bash disable=SC2154,SC2016 # sourced by ./prove; quoted scripts are expanded inside a root
# The two ways to build from source.

jobs=${CULPRIT_JOBS:-$(nproc)}

# Brings the folder to the checkout's last commit. Files that are the same keep their times, so a build is incremental.
update_copy() {
  git init --quiet "$1"
  git -C "$1" fetch --quiet "$checkout" HEAD
  git -C "$1" checkout --quiet --force --detach FETCH_HEAD
}

# The packages to install are those that CMake's own message names in a system with only a compiler.
prove_distribution() {
  local source=$roots/source tools=(g++ cmake ninja-build) bare root message named cuda
  update_copy "$source"
  bare=$(kept_root compiler trixie)
  install_packages "$bare" "${tools[@]}"
  message=$(enter "$bare" --bind "$source" /source cmake -S /source -B /build -G Ninja --fresh 2>&1) || true
  check "CMake names what is missing" prints 'KSyntaxHighlighting.*libkf6syntaxhighlighting-dev' echo "$message"
  read -ra named <<<"$(sed -nE 's/^    .*\(([a-z0-9 +-]+)\)$/\1/p' <<<"$message" | tr '\n' ' ')"

  root=$(kept_root distribution trixie)
  install_packages "$root" "${tools[@]}" python3 "${named[@]}"
  cuda=$(environment debian-cuda)/targets/x86_64-linux
  local run=(enter "$root" --offline --bind "$source" /source --bind "$cuda" /usr/local/cuda)
  local configure=("${run[@]}" cmake -S /source -G Ninja)
  check "it configures with what it named" "${configure[@]}" -B /with-tests --fresh
  check "it configures without the window and the worker" "${configure[@]}" -B /cli-only --fresh \
    -DCULPRIT_BUILD_GUI=OFF -DCULPRIT_BUILD_PROBE=OFF
  check "it configures without tests" "${configure[@]}" -B /build -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None
  "${run[@]}" cmake --build /build --parallel "$jobs" -- -k 0 || fail "does not hold: it builds"
  check "cmake --install works" "${run[@]}" sh -c 'rm -rf /opt/culprit && cmake --install /build --prefix /opt/culprit &&
    cd /opt/culprit/share && ls man/man1/culprit-cli-probe.1 applications/culprit.desktop zsh/site-functions/_culprit'

  run=(enter "$root" --offline --user --bind "$source/resources/samples" /samples --set QT_QPA_PLATFORM=offscreen)
  check "the installed command finds a cause" prints "$verdict" "${run[@]}" /opt/culprit/bin/culprit-cli --format json "/samples/$sample"
  check "it runs a probe" prints 'No NVIDIA driver was found' "${run[@]}" /opt/culprit/bin/culprit-cli probe init
  check "the installed window starts and stays up" "${run[@]}" sh -c 'timeout 5 /opt/culprit/bin/culprit --sample; test $? = 124'
}

prove_clone() {
  local root manager
  manager=$(command -v micromamba) || fail "install micromamba."
  root=$(fresh_root clone bookworm)
  install_packages "$root" git ca-certificates
  install "$manager" "$root/usr/local/bin"
  cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs" # the new user trusts what this machine does
  enter "$root" useradd --uid 1000 user
  update_copy "$root/origin"
  chown -R 1000:1000 "$root/origin"

  local folder="/home/user/my projects/culprit"
  local run=(enter "$root" --user --set "CULPRIT_JOBS=$jobs")
  check "git clones into a path with a space" "${run[@]}" git clone file:///origin "$folder"
  if (($#)); then
    check "./dev build $*, with an empty cache" "${run[@]}" "$folder/dev" build "$@"
  else
    check "./dev run, with an empty cache and no display" prints '[Oo]ut of memory' "${run[@]}" "$folder/dev" run
    check "./dev test" "${run[@]}" "$folder/dev" test
  fi
  rm -rf --one-file-system "$root"
}
