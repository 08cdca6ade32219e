# An ExUnit formatter that logs each test. The shim loads it before mix starts.
# `mix test --trace` names tests too, but it turns off their time limits and runs them one by one.
defmodule Donegate.Formatter do
  use GenServer

  @log System.fetch_env!("DONEGATE_TEST_LOG")
  @root System.fetch_env!("DONEGATE_ROOT")

  # The hook runs after those of mix, which exits with 2 for failed tests and with another status for anything else.
  def go_on_from(list), do: System.at_exit(fn status -> if status == 2 and only_failed?(list), do: System.halt(0) end)

  # `list` is a file with a name on each line, or `*` for every test.
  defp only_failed?(list) do
    failed = for {{__MODULE__, name}, _} <- :persistent_term.get(), do: name
    failed != [] and (list == "*" or failed -- String.split(File.read!(list), "\n") == [])
  end

  def init(_options), do: {:ok, log(event: "start")}

  def handle_cast({:test_finished, test}, _), do: {:noreply, log(identify(test) ++ outcome(test))}

  def handle_cast({:module_finished, %{state: {:failed, _}, name: name, file: file}}, _) do
    place = [event: "test", file: Path.relative_to(file, @root), name: inspect(name)]
    {:noreply, log(place ++ [status: "errored", isWholeFile: true, isAssertion: false])}
  end

  # The run then stays open in the log, since some tests have not run.
  def handle_cast(:max_failures_reached, _), do: {:noreply, log(event: "start")}
  def handle_cast(event, _) when elem(event, 0) == :suite_finished, do: {:noreply, log(event: "end")}
  def handle_cast(_event, state), do: {:noreply, state}

  defp identify(%{module: module, name: name, tags: tags}) do
    title = String.replace_prefix(to_string(name), "test ", "")
    # Doctests are numbered through a module, so a new one would rename those after it.
    title = if tags.test_type == :doctest, do: String.replace(title, ~r/ \(\d+\)$/, ""), else: title
    [event: "test", file: Path.relative_to(tags.file, @root), name: "#{inspect(module)} > #{title}"]
  end

  defp outcome(%{state: nil}), do: [status: "passed"]
  defp outcome(%{state: {kind, _}}) when kind in [:skipped, :excluded], do: [status: "skipped"]
  defp outcome(%{state: {:invalid, _}}), do: [status: "errored", isAssertion: false, message: "setup_all failed"]

  defp outcome(%{state: {:failed, [{_, reason, _} | _] = failures}} = test) do
    text = ExUnit.Formatter.format_test_failure(test, failures, 1, 80, fn _, part -> part end)
    message = text |> String.split("\n", parts: 2) |> List.last() |> String.trim() |> String.slice(0, 2000)
    [status: "failed", isAssertion: match?(%ExUnit.AssertionError{}, reason), message: message]
  end

  defp log(fields) do
    if fields[:status] in ["failed", "errored"], do: :persistent_term.put({__MODULE__, fields[:name]}, true)
    pairs = Enum.map_join([{:runner, "ExUnit"} | fields], ",", fn {key, value} -> ~s("#{key}":#{json(value)}) end)
    File.write(@log, "{#{pairs}}\n", [:append])
  end

  # Elixir has no JSON before 1.18.
  defp json(value) when is_boolean(value), do: value
  defp json(text), do: ~s("#{for <<byte <- text>>, into: "", do: escape(byte)}")

  defp escape(byte) when byte < 32 or byte in [?", ?\\], do: "\\u00" <> Base.encode16(<<byte>>)
  defp escape(byte), do: <<byte>>
end

# Only the outermost runner reports.
System.delete_env("DONEGATE_TEST_LOG")
Application.put_env(:ex_unit, :formatters, [ExUnit.CLIFormatter, Donegate.Formatter], persistent: true)
if list = System.get_env("DONEGATE_TEST_SET_ASIDE"), do: Donegate.Formatter.go_on_from(list)
