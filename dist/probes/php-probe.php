<?php
// Asks PHPUnit, Pest or ParaTest for a JUnit report. PHP loads it before every script of a check, however that starts.

// The project's own file comes first, and at the top level, where it expects to be.
$donegateOwn = php_ini_loaded_file() ? @parse_ini_file(php_ini_loaded_file()) : [];
if (!empty($donegateOwn['auto_prepend_file'])) require $donegateOwn['auto_prepend_file'];
unset($donegateOwn);

call_user_func(function () {
    $log = getenv('DONEGATE_TEST_LOG');
    $args = isset($_SERVER['argv']) ? $_SERVER['argv'] : [];
    $runners = '/^(?:(?:simple-)?phpunit|pest|paratest)(?:-[\d.]+)?(?:\.phar)?$/';
    if (!$log || !$args || !preg_match($runners, basename($args[0]))) return;
    $folder = dirname($log) . '/reports';
    $runsNothing = '/^(?:-h$|--(?:help|version|list|init|generate|migrate|check|atleast|warm|type-coverage|mutate))/';
    if (preg_grep($runsNothing, $args) || !@is_writable($folder)) return;
    // Only the outermost runner reports.
    putenv('DONEGATE_TEST_LOG');
    unset($_SERVER['DONEGATE_TEST_LOG'], $_ENV['DONEGATE_TEST_LOG']);

    // There is one report to a run, and a later step may need the project's own. That one is then copied.
    $line = implode("\0", $args);
    $named = preg_match('/\0(?:-c\0?|--configuration[\0=])([^\0]+)/', $line, $match) ? $match[1] : '.';
    $settings = current(array_filter([$named, "$named/phpunit.xml", "$named/phpunit.dist.xml", "$named/phpunit.xml.dist"], 'is_file'));
    $xml = $settings && !in_array('--no-logging', $args) ? preg_replace('/<!--.*?-->/s', '', file_get_contents($settings)) : '';
    $copy = $source = $folder . '/' . uniqid('', true) . '.xml';
    if (preg_match('/\0--log-junit[\0=]([^\0]+)/', $line, $match)) {
        $source = $match[1];
    } elseif (preg_match('/<(?:junit|log(?=[^>]*type=.junit))\b[^>]*\b(?:outputFile|target)=["\']([^"\']+)/', $xml, $match)) {
        $source = $match[1][0] === '/' ? $match[1] : dirname($settings) . '/' . $match[1];
    } else {
        array_splice($args, 1, 0, ["--log-junit=$copy"]);
        $GLOBALS['argv'] = $_SERVER['argv'] = $args;
        $GLOBALS['argc'] = $_SERVER['argc'] = count($args);
    }
    if ($source[0] !== '/') $source = getcwd() . "/$source";

    $start = time();
    $process = getmypid();
    register_shutdown_function(function () use ($log, $source, $copy, $start, $process) {
        clearstatcache();
        if (getmypid() !== $process || !is_file($source) || filemtime($source) < $start) return;
        $report = (string) file_get_contents($source);
        // The runner opens its report at the start, and fills it at the end.
        if ($report === '') file_put_contents($log, "{\"event\":\"start\",\"runner\":\"phpunit\"}\n", FILE_APPEND);
        // Up to version 9, PHPUnit writes a test without assertions as an error, and yet lets it pass.
        $mended = preg_replace('/<error type="PHPUnit.Framework.\w*(?:Risky|Output|Cover)\w*(?:Error|Exception)">[^<]*<\/error>/', '', $report);
        file_put_contents($copy, $mended === null ? $report : $mended);
    });
});
