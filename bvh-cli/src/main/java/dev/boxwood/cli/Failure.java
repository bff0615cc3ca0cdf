package dev.boxwood.cli;

import dev.boxwood.builder.internal.write.BakeRefusedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever a command throws into one line and an exit code. */
final class Failure {
  static final int NONE = 0;
  static final int BAD_INPUT = 1;
  static final int BAD_USAGE = 2;

  private Failure() {}

  static int report(Throwable thrown, CommandLine parser, Terminal terminal) {
    Throwable cause = unwrap(thrown);
    if (cause instanceof StandardOutput.ClosedException) {
      return NONE;
    }
    if (cause instanceof ParameterException || cause instanceof UsageException) {
      String name = parser.getCommandName();
      terminal.warn(name + ": " + problem(cause, parser) + " (" + hint(cause, name) + ")");
      return BAD_USAGE;
    }
    terminal.warn(describe(cause, inputs(parser)));
    return BAD_INPUT;
  }

  /** The line for a failure in work on the given files. */
  static String describe(Throwable thrown, List<Path> inputs) {
    String subject = inputs.size() == 1 ? inputs.getFirst().toString() : "boxwood";
    return switch (unwrap(thrown)) {
      case FileSystemException e when e.getReason() == null -> e.getFile() + ": " + reason(e);
      case IOException e when e.getMessage() != null -> e.getMessage();
      case OutOfMemoryError _ -> subject + ": " + HeapAdvice.forInputs(inputs);
      case BakeRefusedException e -> subject + ": " + e.getMessage();
      case InvalidPathException e -> subject + ": " + e.getMessage();
      case Throwable e -> subject + ": internal error: " + e + origin(e);
    };
  }

  /** Looks through the wrappers that carry a failure out of a worker thread or a lambda. */
  static Throwable unwrap(Throwable thrown) {
    for (Throwable link = thrown; link != null; link = link.getCause()) {
      if (link instanceof OutOfMemoryError) {
        return link;
      }
    }
    boolean wrapper =
        thrown instanceof UncheckedIOException
            || thrown instanceof CompletionException
            || thrown instanceof ExecutionException;
    Throwable cause = thrown.getCause();
    return wrapper && cause != null ? unwrap(cause) : thrown;
  }

  private static String reason(FileSystemException e) {
    return switch (e) {
      case NoSuchFileException _ -> "no such file";
      case AccessDeniedException _ -> "permission denied";
      case NotDirectoryException _ -> "not a folder";
      case FileAlreadyExistsException _ -> "a file of that name is in the way";
      case FileSystemLoopException _ -> "a link to a folder that holds it";
      default -> e.getClass().getSimpleName();
    };
  }

  private static String problem(Throwable cause, CommandLine parser) {
    if (cause instanceof UnmatchedArgumentException e && !e.isUnknownOption()) {
      String fault = parser.getSubcommands().isEmpty() ? "unexpected argument" : "unknown command";
      return fault + " '" + e.getUnmatched().getFirst() + "'";
    }
    return String.valueOf(cause.getMessage());
  }

  private static String hint(Throwable cause, String command) {
    if (cause instanceof UnmatchedArgumentException e && !e.getSuggestions().isEmpty()) {
      return "did you mean " + e.getSuggestions().getFirst() + "?";
    }
    return "see '" + command + " --help'";
  }

  private static String origin(Throwable e) {
    StackTraceElement[] frames = e.getStackTrace();
    return frames.length == 0
        ? ""
        : " (" + frames[0].getFileName() + ":" + frames[0].getLineNumber() + ")";
  }

  private static List<Path> inputs(CommandLine parser) {
    List<Path> paths = new ArrayList<>();
    for (PositionalParamSpec parameter : parser.getCommandSpec().positionalParameters()) {
      for (String value : parameter.originalStringValues()) {
        paths.add(Path.of(value));
      }
    }
    return paths;
  }
}
