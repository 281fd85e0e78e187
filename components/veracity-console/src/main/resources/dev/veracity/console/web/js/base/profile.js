import { path, withQuery } from './api.js';
import { shallowRef } from './vue.js';

/** @type {Role[]} */
export const ROLES = ['VIEWER', 'OPERATOR', 'APPROVER', 'ADMIN'];

/** The profile on show. The shell sets it before it draws a page. */
export const profile = shallowRef(/** @type {Profile} */ ({}));

/**
 * @param {string} operation
 * @param {Params} params
 */
export const inProfile = (operation, params = {}) =>
  withQuery(path`/profiles/${profile.value.name}/` + operation, params);

/**
 * Why the user can't do what takes this role, or '' if they can.
 * @param {Role} role
 */
export const lacks = (role) =>
  ROLES.indexOf(profile.value.role) < ROLES.indexOf(role)
    ? `Needs the ${role.toLowerCase()} role`
    : '';

/** Why the user can't see raw bytes, or '' if they can. */
export const lacksRaw = () => (profile.value.masked ? 'Needs the right to see masked fields' : '');
