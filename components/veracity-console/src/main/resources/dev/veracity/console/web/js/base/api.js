import { parseJson } from './json.js';
import { shallowRef } from './vue.js';

/**
 * Who is logged in: null for nobody, and undefined until that is known.
 * @type {import('vue').Ref<Session | null | undefined>}
 */
export const session = shallowRef();

/**
 * A template tag that escapes the parts of a path.
 * @param {TemplateStringsArray} texts
 * @param {(string | number)[]} parts
 */
export const path = (texts, ...parts) => String.raw(texts, ...parts.map(encodeURIComponent));

/**
 * Leaves out what is empty or false, and repeats a name for a list.
 * @param {string} base
 * @param {Params} params
 */
export function withQuery(base, params) {
  const pairs = Object.entries(params).flatMap(([name, values]) =>
    [values]
      .flat()
      .filter(Boolean)
      .map((value) => `${name}=${encodeURIComponent(String(value))}`)
  );
  return pairs.length ? `${base}?${pairs.join('&')}` : base;
}

/** @param {string} route */
export const apiUrl = (route) => `/api/v1${route}`;

/**
 * Throws an error whose message is fit to show.
 * @param {string} method
 * @param {string} route
 * @param {Params | Blob | FormData} [body]
 */
export async function send(method, route, body) {
  const type = body instanceof Blob ? 'application/octet-stream' : 'application/json';
  const response = await fetch(apiUrl(route), {
    method,
    headers: {
      'X-CSRF-Token': session.value?.csrf ?? '',
      // The browser gives a form its type, which names the boundary between its parts.
      ...(body && !(body instanceof FormData) && { 'Content-Type': type }),
    },
    body: body instanceof Blob || body instanceof FormData ? body : body && JSON.stringify(body),
  }).catch(() => {
    throw new Error('The server does not answer. Check that it is running.');
  });
  if (response.ok) {
    return response;
  }
  if (response.status === 401) {
    session.value = null;
  }
  const problem = await response.json().catch(() => ({}));
  throw new Error(
    problem.detail ?? `The server answered ${response.status} ${response.statusText}.`
  );
}

/**
 * @param {string} method
 * @param {string} route
 * @param {Params | Blob | FormData} [body]
 * @returns {Promise<any>}
 */
export async function call(method, route, body) {
  const text = await (await send(method, route, body)).text();
  return text ? parseJson(text) : null;
}

/** @param {string} route */
export const get = (route) => call('GET', route);

/**
 * @param {string} route
 * @param {Params | Blob | FormData} body
 */
export const post = (route, body = {}) => call('POST', route, body);
