package dev.boxwood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a command's results, messages and progress go. Safe across threads. */
final class Terminal {
  private final OutputStream out;
  private final PrintStream err;
  private final boolean interactive;
  private int statusLength;
  private @Nullable IOException outputFailure;

  Terminal(OutputStream out, PrintStream err, boolean interactive) {
    this.out = new StandardOutput(out, this);
    this.err = err;
    this.interactive = interactive;
  }

  static Terminal ofProcess() {
    // Java sees a terminal only through standard input and output; the launcher looks at the error.
    String progress = System.getProperty("boxwood.progress");
    boolean interactive = progress == null ? hasConsole() : progress.equals("true");
    // System.out would hide a full disk.
    return new Terminal(new FileOutputStream(FileDescriptor.out), System.err, interactive);
  }

  @SuppressWarnings("SystemConsoleNull") // JDK 25 returns null again.
  private static boolean hasConsole() {
    Console console = System.console();
    return console != null && console.isTerminal();
  }

  /** Standard output, unbuffered. A write that fails throws, and closing it does nothing. */
  OutputStream stream() {
    return out;
  }

  /** Prints a result. A failure waits for {@link #checkOutput}, so it interrupts no other work. */
  synchronized void println(String text) {
    try {
      out.write((text + System.lineSeparator()).getBytes(UTF_8));
    } catch (IOException e) {
      outputFailure = e;
    }
  }

  void printJson(JsonElement value) {
    println(value.toString());
  }

  synchronized void checkOutput() throws IOException {
    if (outputFailure != null) {
      throw outputFailure;
    }
  }

  /** Prints one line on standard error. */
  synchronized void warn(String line) {
    showStatus("");
    err.println(printable(line));
  }

  /** Prints what was dropped from a file. */
  synchronized void warn(Path file, List<String> warnings) {
    for (String warning : warnings) {
      warn(file + ": warning: " + warning);
    }
  }

  /** Progress that shows on a terminal and nowhere else. */
  ProgressBars progress() {
    return new ProgressBars(this, interactive);
  }

  /** Replaces the unfinished last line of standard error. An empty status erases it. */
  synchronized void showStatus(String status) {
    if (statusLength > 0 || !status.isEmpty()) {
      err.print(status + " ".repeat(Math.max(0, statusLength - status.length())) + "\r");
      err.flush();
      statusLength = status.length();
    }
  }

  /** Escapes control characters, by which a name could break a line or steer the terminal. */
  static String printable(String text) {
    StringBuilder result = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)) {
        result.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
      } else {
        result.append(c);
      }
    }
    return result.toString();
  }
}
