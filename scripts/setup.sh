# shellcheck shell=bash
# What the other scripts share: installing packages and configuring the build. Source it; don't run it.
# Everything here prints to standard error, which leaves standard output to the game.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$root/build
cores=$(getconf _NPROCESSORS_ONLN)
if command -v nproc >/dev/null; then cores=$(nproc); fi

say() {
    printf '%s\n' "$*" >&2
}

# packages_of GROUP...
packages_of() {
    awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
        "$root/scripts/packages.txt"
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

is_available() {
    [[ $(LC_ALL=C apt-cache policy "$1") =~ Candidate:\ [0-9] ]]
}

# apt_install PACKAGE...
apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120) available=() package
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "There is no sudo here. As root, run: apt-get install $*"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    say "Installing: $*"
    "${apt[@]}" update >&2 || say "Could not refresh every package list; going on with what there is."
    for package in "$@"; do
        if is_available "$package"; then
            available+=("$package")
        else
            say "This system offers no $package. Install it another way, then set HAIRPIN_NO_INSTALL=1."
        fi
    done
    if ((${#available[@]})); then "${apt[@]}" install --yes --no-install-recommends "${available[@]}" >&2; fi
}

# install_packages GROUP...
install_packages() {
    local missing=() package
    if [[ -n ${HAIRPIN_NO_INSTALL:-} ]]; then return; fi
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -x $build/hairpin ]]; then
            say "This is not Debian or Ubuntu, so nothing is installed for you. You need the equivalents of:"
            packages_of "$@" | sed 's/^/  /' >&2
        fi
        return
    fi
    for package in $(packages_of "$@"); do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]})); then apt_install "${missing[@]}"; fi
}

# configure [CMAKE_OPTION...]: a build folder that exists keeps its generator.
configure() {
    if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then set -- -G Ninja "$@"; fi
    cmake -S "$root" -B "$build" --log-level=WARNING "$@" >/dev/null
}

# compile TARGET...
compile() {
    cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" --target "$@" >&2
}
