# Logs the tests of RSpec, Minitest and test-unit. RUBYOPT loads it into every Ruby process of a check.
# It requires nothing, since a gem that is loaded before Bundler may clash with the project's version.
module DonegateProbe
  # One run of a runner. Only the outermost reports, since a test may start another.
  class Run
    def initialize(runner, log)
      @runner = runner
      @log = File.open(log, 'ab').tap { |file| file.sync = true }
      @root = "#{ENV['DONEGATE_ROOT']}/"
      @folder = Dir.pwd
      list = ENV['DONEGATE_TEST_SET_ASIDE']
      @set_aside = list == '*' ? list : list && File.read(list, encoding: 'UTF-8').split("\n")
      @failed = []
      write(event: 'start')
    end

    def going_on?
      !@set_aside.nil?
    end

    # Whether only tests that are set aside have failed.
    def excused?
      going_on? && !@failed.empty? && @failed.all? { |name| name && (@set_aside == '*' || @set_aside.include?(name)) }
    end

    def add(file, name, status, fields = {})
      name = text(name, 1000)
      @failed << (fields[:isWholeFile] ? nil : name.tr("\n", ' ')) if %w[failed errored].include?(status)
      file = file ? File.expand_path(file, @folder).delete_prefix(@root) : ''
      write({ event: 'test', file: file, name: name, status: status }.merge(fields))
    end

    def add_broken(file, name, message)
      add(file, name, 'errored', isWholeFile: true, isAssertion: false, message: message)
    end

    def write(fields)
      pairs = fields.merge(runner: @runner).map { |key, value| "\"#{key}\":#{json(value)}" }
      @log.write("{#{pairs.join(',')}}\n")
    rescue IOError, SystemCallError
      nil
    end

    private

    def text(value, length)
      value.to_s.b.force_encoding('UTF-8').scrub[0, length]
    end

    def json(value)
      return value.to_s if [true, false].include?(value)

      "\"#{text(value, 2000).gsub(/["\\\x00-\x1f]/) { |sign| format('\u%04x', sign.ord) }}\""
    end
  end

  class << self
    attr_reader :run

    def watch(runner)
      return yield if @is_busy || !(@log ||= ENV.delete('DONEGATE_TEST_LOG')) || !File.writable?(File.dirname(@log))

      begin
        @is_busy = true
        @owner = nil
        @run = Run.new(runner, @log)
        result = yield @run
        @run.write(event: 'end')
        result
      ensure
        @is_busy = false
        @run = nil
      end
    end

    # Gives the run if `owner` was the first to ask. A fault in the block must not fail the project's tests.
    def for(owner)
      yield @run if @run && (@owner ||= owner).equal?(owner)
    rescue StandardError
      nil
    end
  end

  module RSpecRunner
    def run(*)
      DonegateProbe.watch('rspec') do |run|
        status = super
        run&.excused? ? 0 : status
      end
    end
  end

  module RSpecReporter
    { example_passed: 'passed', example_pending: 'skipped', example_failed: 'failed' }.each do |event, status|
      define_method(event) do |example|
        DonegateProbe.for(self) { |run| RSpecReporter.add(run, example, RSpec.configuration.dry_run? ? 'skipped' : status) }
        super(example)
      end
    end

    def start(*)
      DonegateProbe.for(self) {}
      super
    end

    def notify_non_example_exception(error, context)
      file = context[/loading (.*)\.$/, 1]
      DonegateProbe.for(self) { |run| run.add_broken(file, file || context, "#{error.class}: #{error.message}") }
      super
    end

    def fail_fast_limit_met?
      !DonegateProbe.for(self, &:going_on?) && super
    end

    def self.add(run, example, status)
      data = example.metadata
      path, line = data.values_at(:absolute_file_path, :line_number)
      # RSpec names an example without a title after its outcome, so its code takes the title's place.
      title = data[:description_args].empty? ? code_at(path, line) : example.description
      groups = example.example_group.parent_groups.reverse.map(&:description)
      error = example.exception if status == 'failed'
      fields = error ? { isAssertion: error.class.name.to_s.match?(/Expectation/), message: error.message.strip } : {}
      run.add(data[:rerun_file_path] || path, [*groups, title].join(' > '), status, fields)
    end

    def self.code_at(path, line)
      lines = ((@sources ||= {})[path] ||= File.readlines(path, mode: 'rb'))
      lines[line - 1, lines[line - 1].match?(/\bdo\s*$/) ? 2 : 1].map(&:strip).join(' ').force_encoding('UTF-8').scrub
    rescue StandardError
      'example'
    end
  end

  module MinitestMain
    def run(*)
      DonegateProbe.watch('minitest') { |run| super || run&.excused? }
    end
  end

  module MinitestReporter
    def start(*)
      DonegateProbe.for(self) {}
      super
    end

    def record(result)
      DonegateProbe.for(self) do |run|
        # Specs are numbered through a class, so a new one would rename those after it.
        name = "#{result.klass} > #{result.name.sub(/\Atest_\d{4}_/, '')}"
        status = result.skipped? ? 'skipped' : result.passed? ? 'passed' : 'failed'
        fields = status == 'failed' ? { isAssertion: !result.error?, message: result.failure.message } : {}
        run.add(result.source_location[0], name, status, fields)
      end
      super
    end
  end

  module TestUnitMediator
    def run(*)
      DonegateProbe.watch('test-unit') do |run|
        next super() unless run

        faults = []
        add_listener(Test::Unit::TestResult::FAULT) { |fault| faults << fault }
        add_listener(Test::Unit::TestCase::FINISHED_OBJECT) do |test|
          DonegateProbe.for(self) { TestUnitMediator.add(run, test, faults.shift(faults.size)) }
        end
        result = super()
        TestUnitMediator.failures(faults).each { |fault| run.add_broken(nil, fault.test_name, fault.message) }
        result.define_singleton_method(:passed?) { true } if run.excused?
        result
      end
    end

    def self.failures(faults)
      faults.grep(Test::Unit::Failure) + faults.grep(Test::Unit::Error)
    end

    def self.add(run, test, faults)
      fault = failures(faults).first
      status = fault ? 'failed' : faults.all?(Test::Unit::Notification) ? 'passed' : 'skipped'
      fields = fault ? { isAssertion: fault.is_a?(Test::Unit::Failure), message: fault.message } : {}
      file, = test.class.instance_method(test.method_name).source_location
      run.add(file, "#{test.class.name} > #{test.local_name}", status, fields)
    end
  end

  hooks = {
    'RSpec::Core::Runner' => ->(opened) { opened.prepend(RSpecRunner) },
    'RSpec::Core::Reporter' => ->(opened) { opened.prepend(RSpecReporter) },
    'Minitest::CompositeReporter' => lambda do |opened|
      opened.prepend(MinitestReporter)
      Minitest.singleton_class.prepend(MinitestMain)
    end,
    'Test::Unit::UI::TestRunnerMediator' => ->(opened) { opened.prepend(TestUnitMediator) }
  }
  name_of = Module.instance_method(:name)
  TracePoint.new(:class) { |point| hooks.delete(name_of.bind(point.self).call)&.call(point.self) }.enable if ENV['DONEGATE_TEST_LOG']
end
