if(parseInt(process.versions.node)<20)process.exit(75);
"use strict";var r=require("fs"),i=require("path"),p=require("vm");function s(e){try{return e()}catch{return}}var n=require("path");function E(){return process.env.HOME||"/"}function u(){let{DONEGATE_HOME:e,XDG_STATE_HOME:o}=process.env;return(0,n.resolve)(e||(0,n.join)(o||(0,n.join)(E(),".local","state"),"do\
negate"))}var D={guard:14e3},R=124,[d=""]=process.argv.splice(2,1),[f=""]=d.split(":"),m=(0,i.join)(__dirname,`${f}.cjs`),g=(0,r.readFileSync)(m,"latin1"),t=(0,i.join)(u(),"cache",`${d.replace(":","-")}-${g.slice(
2,18)}-${process.version}-${process.arch}`),l=s(()=>(0,r.readFileSync)(t)),S=`(function(require,module,__dirname){${g}
})(...bundleScope)`,a=new p.Script(S,{filename:m,cachedData:l});(!l||a.cachedDataRejected)&&process.once("exit",()=>s(h));var x={exports:{}},c=new Map;Object.assign(globalThis,{bundleScope:[_,x,__dirname]});
try{a.runInThisContext({timeout:D[f],displayErrors:!1})}catch(e){console.error(String(e)),process.exitCode=e.code==="ERR_SCRIPT_EXECUTION_TIMEOUT"?R:1}function _(e){return c.has(e)||c.set(e,require(e)),
c.get(e)}function h(){var e,o;(o=(e=x.exports).warmUp)==null||o.call(e),(0,r.mkdirSync)((0,i.join)(t,".."),{recursive:!0,mode:448}),(0,r.writeFileSync)(`${t}.${process.pid}`,a.createCachedData(),{mode:384}),
(0,r.renameSync)(`${t}.${process.pid}`,t)}
