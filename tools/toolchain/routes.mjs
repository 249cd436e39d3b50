// Which ways there are to get each tool on a computer, best first. Nothing here touches the system.

/**
 * @typedef {object} Computer
 * @property {string} platform as in `process.platform`
 * @property {string} arch as in `process.arch`
 * @property {boolean} hasConda
 */

/** @param {Computer} computer */
function condaHasEmscripten({ platform, arch, hasConda }) {
  return hasConda && (platform !== 'linux' || arch === 'x64');
}

/**
 * @param {Computer} computer
 * @param {string} versionOnPath what `emcc` says, or nothing
 * @returns {('path' | 'conda' | 'emsdk')[]}
 */
export function emscriptenRoutes(computer, versionOnPath) {
  if (versionOnPath.startsWith('4.')) return ['path'];
  return condaHasEmscripten(computer) ? ['conda', 'emsdk'] : ['emsdk'];
}

/**
 * conda-forge's Emscripten brings a Clang, which then serves for native builds too. After these
 * comes the compiler on PATH.
 * @param {Computer} computer
 * @returns {('condaEmscripten' | 'condaClang')[]}
 */
export function nativeRoutes(computer) {
  if (!computer.hasConda) return [];
  return condaHasEmscripten(computer) ? ['condaEmscripten', 'condaClang'] : ['condaClang'];
}

/**
 * Debian's version moves on without notice. One that has never been tried is the last resort.
 * @param {boolean} isDebian
 * @returns {('debian' | 'upstream' | 'debianUntried')[]}
 */
export function imguiRoutes(isDebian) {
  return isDebian ? ['debian', 'upstream', 'debianUntried'] : ['upstream'];
}

/**
 * @template Tool
 * @typedef {object} Route
 * @property {boolean} [isFetched]
 * @property {() => Tool | undefined} take gives nothing if it fails
 */

/**
 * What is fetched already comes first, so that a route that failed is not tried on every build.
 * @template Tool
 * @param {Route<Tool>[]} routes
 */
export function firstThatWorks(routes) {
  const fetchedFirst = routes.toSorted((a, b) => Number(!a.isFetched) - Number(!b.isFetched));
  for (const route of fetchedFirst) {
    const tool = route.take();
    if (tool !== undefined) return tool;
  }
  return undefined;
}
