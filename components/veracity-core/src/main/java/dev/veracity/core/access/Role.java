package dev.veracity.core.access;

/** What a caller may do in a profile. Each role includes those before it. */
public enum Role {
  VIEWER,
  OPERATOR,
  APPROVER,
  ADMIN
}
