// Keeps one whole version of the site for use offline. `aic site` defines SITE above.

const { scope } = registration;
const NAME = `${scope} ${SITE.version}`; // other sites may share the origin, and with it the caches

async function keepCopy() {
  const cache = await caches.open(NAME);
  const paths = [...SITE.files.map((name) => `${SITE.version}/${name}`), "manifest.webmanifest"];
  await Promise.all(paths.map(async (path) => (await cache.match(path)) ?? cache.add(path)));
  const page = await fetch(`index.html?${SITE.version}`, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(SITE.version)) throw new Error("The host still has another version of the page.");
  await cache.put(scope, new Response(text, { headers: { "Content-Type": "text/html" } }));
  await skipWaiting();
}

async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== NAME);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request, key) {
  const cache = await caches.open(NAME);
  return (await cache.match(key, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepCopy()));
addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].slice(scope.length);
  const isPage = path === "" || path === "index.html";
  const isOurs = isPage || path === "manifest.webmanifest" || path.startsWith(`${SITE.version}/`);
  if (event.request.url.startsWith(scope) && isOurs) event.respondWith(answer(event.request, scope + (isPage ? "" : path)));
});
