package dev.boxwood.cli;

import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

@Command(
    name = "completion",
    description = "Print a completion script for bash and zsh.",
    footer = "  source <(boxwood completion)")
final class CompletionCommand extends Subcommand {
  @Override
  void run() {
    CommandLine parser = Main.parserOfAllCommands();
    for (CommandLine command : parser.getSubcommands().values()) {
      offerChoicesAsTyped(command.getCommandSpec());
    }
    terminal.println(AutoComplete.bash("boxwood", parser));
  }

  private static void offerChoicesAsTyped(CommandSpec command) {
    for (OptionSpec option : List.copyOf(command.options())) {
      if (option.type().isEnum()) {
        List<String> names = Choices.names(option.type().getEnumConstants());
        command.remove(option).addOption(option.toBuilder().completionCandidates(names).build());
      }
    }
  }
}
