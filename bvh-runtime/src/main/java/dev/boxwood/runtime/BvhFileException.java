package dev.boxwood.runtime;

import java.io.IOException;

/**
 * A file is not a whole, sound Boxwood file. The message names the file and the cause. A query that
 * meets damage in a file opened {@link OpenMode#UNCHECKED} throws this inside an {@link
 * java.io.UncheckedIOException}.
 */
public final class BvhFileException extends IOException {
  /** The kind of fault. */
  public enum Reason {
    /** It is some other kind of file. */
    FOREIGN("not a Boxwood file"),
    /** It is shorter than it should be. */
    TRUNCATED("truncated"),
    /** Its bytes were changed, added to or serialized again. */
    DAMAGED("damaged"),
    /** It needs a later release of Boxwood. */
    TOO_NEW("too new for this release");

    private final String text;

    Reason(String text) {
      this.text = text;
    }
  }

  private final Reason reason;

  /** Makes the message {@code file: reason: cause}. */
  public BvhFileException(String file, Reason reason, String cause) {
    super(file + ": " + reason.text + ": " + cause);
    this.reason = reason;
  }

  /** Returns the kind of fault. */
  public Reason reason() {
    return reason;
  }
}
