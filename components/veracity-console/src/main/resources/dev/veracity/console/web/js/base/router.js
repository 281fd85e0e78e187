import { withQuery } from './api.js';
import { shallowRef } from './vue.js';

function read() {
  const [place, ...query] = location.hash.slice(2).split('?');
  const [page, id] = place.split('/');
  return { page: page || 'overview', id: id ?? '', query: new URLSearchParams(query.join('?')) };
}

/** The address, such as `#/records?profile=calls&where=…`. */
export const route = shallowRef(read());
/** The page of the menu that the present one belongs under, if its address does not tell. */
export const section = shallowRef('');
let before = '';
addEventListener('hashchange', (event) => {
  before = new URL(event.oldURL).hash;
  route.value = read();
});

/**
 * A link that stays in the present profile.
 * @param {string} place
 * @param {Params} params
 */
export const link = (place, params = {}) =>
  withQuery(`#/${place}`, { profile: route.value.query.get('profile'), ...params });

/** @param {string} address */
export const go = (address) => location.assign(address);

/**
 * Changes some parameters of the address, as a new step in the browser's history.
 * @param {Params} changes
 */
export function amend(changes) {
  const { page, id, query } = route.value;
  const present = Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name)]));
  go(link(id ? `${page}/${id}` : page, { ...present, ...changes }));
}

/** @param {string} name */
export const param = (name) => route.value.query.get(name) ?? '';

/**
 * A link to a page, with its search and its place in the results if the user just came from it.
 * @param {string} page
 */
export const linkBack = (page) => (before.startsWith(`${link(page)}&`) ? before : link(page));
