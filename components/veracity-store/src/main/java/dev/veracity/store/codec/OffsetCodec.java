package dev.veracity.store.codec;

import dev.veracity.core.record.Claim;
import java.util.BitSet;

/** A choice of the records of one block, alone or as a claim. */
public final class OffsetCodec {
  private OffsetCodec() {}

  public static byte[] encode(BitSet offsets) {
    return new Output(128).bytes(offsets.toByteArray()).toBlob();
  }

  public static BitSet decode(byte[] blob) {
    return BitSet.valueOf(Input.ofBlob(blob).bytes());
  }

  public static byte[] encodeClaim(Claim claim) {
    Output out = new Output(160).number(claim.lease());
    return out.bytes(claim.offsets().toByteArray()).flag(claim.risky()).toBlob();
  }

  public static Claim decodeClaim(byte[] blob) {
    Input in = Input.ofBlob(blob);
    return new Claim(in.number(), BitSet.valueOf(in.bytes()), in.flag());
  }
}
