if(parseInt(process.versions.node)<20)process.exit(75);
"use strict";var r=require("fs"),i=require("path"),a=require("vm");var n=require("path");function x(){return process.env.HOME||"/"}function u(){let{DONEGATE_HOME:e,XDG_STATE_HOME:o}=process.env;return(0,n.resolve)(e||(0,n.join)(o||(0,n.join)(x(),".local","state"),"do\
negate"))}var D={guard:15e3},R=124,[p=""]=process.argv.splice(2,1),[d=""]=p.split(":"),f=(0,i.join)(__dirname,`${d}.cjs`),m=(0,r.readFileSync)(f,"utf8"),t=(0,i.join)(u(),"cache",`${p.replace(":","-")}-${m.slice(
2,18)}-${process.version}-${process.arch}`),g=_(()=>(0,r.readFileSync)(t)),E=`(function(require,module,__dirname){${m}
})(...bundleScope)`,c=new a.Script(E,{filename:f,cachedData:g});(!g||c.cachedDataRejected)&&process.once("exit",()=>_(h));var l={exports:{}},s=new Map;Object.assign(globalThis,{bundleScope:[T,l,__dirname]});
try{c.runInThisContext({timeout:D[d],displayErrors:!1})}catch(e){console.error(String(e)),process.exitCode=e.code==="ERR_SCRIPT_EXECUTION_TIMEOUT"?R:1}function T(e){return s.has(e)||s.set(e,require(e)),
s.get(e)}function h(){var e,o;(o=(e=l.exports).warmUp)==null||o.call(e),(0,r.mkdirSync)((0,i.join)(t,".."),{recursive:!0,mode:448}),(0,r.writeFileSync)(`${t}.${process.pid}`,c.createCachedData(),{mode:384}),
(0,r.renameSync)(`${t}.${process.pid}`,t)}function _(e){try{return e()}catch{return}}
