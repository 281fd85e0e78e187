package dev.veracity.core.search;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.store.Balance;
import dev.veracity.core.store.LedgerStore;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Sets the rows read from each file and topic against what became of them. The readers count the
 * one and the store's tally the other, so a row that went astray shows as a difference.
 */
public final class Reconciliation {
  private final LedgerStore ledger;

  public Reconciliation(LedgerStore ledger) {
    this.ledger = ledger;
  }

  /** One map for each source, or for the named one. Those that don't add up come first. */
  public List<Map<String, Object>> of(
      Caller caller, String profile, @Nullable String source, int limit) {
    caller.require(Role.VIEWER, profile);
    List<Balance> balances = ledger.balances(profile, source, limit);
    if (source != null && balances.isEmpty()) {
      throw new NotFoundException(
          profile
              + " has read no file or topic named '"
              + source
              + "'. Leave the name out to list them.");
    }
    return balances.stream().map(Balance::toMap).collect(Collectors.toList());
  }
}
